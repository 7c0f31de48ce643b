SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  displayOperationId: true,
  // Colours and the unfolded list of schemas each add thousands of elements, which slows every click.
  syntaxHighlight: false,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
});
