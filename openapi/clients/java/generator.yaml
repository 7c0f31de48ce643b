generatorName: java
library: native
additionalProperties:
  groupId: tarot
  artifactId: tarot-client
  artifactVersion: 1.0.0
  invokerPackage: tarot.client
  apiPackage: tarot.client.api
  modelPackage: tarot.client.model
  useJakartaEe: true
  # The service takes null and absence alike, so no field needs a JsonNullable.
  openApiNullable: false
globalProperties:
  apiTests: false
  modelTests: false
