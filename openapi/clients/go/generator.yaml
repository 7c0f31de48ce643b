generatorName: go
additionalProperties:
  packageName: tarot
  withGoMod: false
  # Go's constants share one namespace, and `garde` is both a Bid and a Contract.
  enumClassPrefix: true
  # The generated decoders would refuse an answer that holds a new field. Go's own decoder ignores it.
  generateUnmarshalJSON: false
globalProperties:
  apiTests: false
  modelTests: false
