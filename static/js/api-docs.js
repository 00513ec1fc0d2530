const root = document.getElementById("swagger-ui");
// Swagger UI draws only the visible part of a long list, so the groups start folded and can all be seen.
SwaggerUIBundle({
  url: root.dataset.schema,
  domNode: root,
  validatorUrl: null,
  deepLinking: true,
  docExpansion: "none",
});
