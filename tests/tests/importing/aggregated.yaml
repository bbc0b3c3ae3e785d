openapi: 3.0.0
paths:
  /apis/trees.acme.io/v1/:
    get: {operationId: getTreesAcmeIoV1APIResources}
  /apis/trees.acme.io/v1/namespaces/{namespace}/trees/{name}:
    get: {operationId: readTreesAcmeIoV1NamespacedTree, x-kubernetes-group-version-kind: &tree {group: trees.acme.io, version: v1, kind: Tree}}
  /apis/trees.acme.io/v1/namespaces/{namespace}/trees/{name}/prune:
    parameters:
      - $ref: '#/components/parameters/timeout'
    post:
      operationId: pruneTreesAcmeIoV1NamespacedTree
      parameters:
        - {name: dry-run, in: query, schema: {type: boolean}}
        - {name: type, in: query, required: true, schema: {type: array, items: {type: string}}}
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/io.acme.v1.Branch'}}}}
      responses:
        "200": {content: {application/json: {schema: {type: object, properties: {cut: {type: integer}}}}}}
components:
  parameters:
    timeout: {name: timeout, in: query, schema: {type: integer}}
  schemas:
    io.acme.v1.Tree:
      x-kubernetes-group-version-kind: [*tree]
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}], default: {}}
        trunk: {$ref: '#/components/schemas/io.acme.v1.Branch'}
    io.acme.v1.Branch:
      type: object
      properties:
        fork: {$ref: '#/components/schemas/io.acme.v1.Fork'}
        twigs: {type: array, items: {$ref: '#/components/schemas/io.acme.v1.Branch'}}
        rings: {$ref: '#/components/schemas/io.acme.v1.Rings'}
        weight: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}
    io.acme.v1.Fork:
      type: object
      properties:
        left: {nullable: true, allOf: [{$ref: '#/components/schemas/io.acme.v1.Branch'}]}
    io.acme.v1.Rings: {type: array, items: {$ref: '#/components/schemas/io.acme.v1.Rings'}}
