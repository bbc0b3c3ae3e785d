apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: gadgets.import.acme.io
  annotations: {acme.io/note: 'say "#hi" \ there'}
  labels: {team: tools}
spec:
  group: import.acme.io
  scope: Namespaced
  names: {kind: Gadget, plural: gadgets, singular: onegadget, listKind: Gadgetry, shortNames: [gd], categories: [tools]}
  versions:
    - name: v1beta1
      served: true
      storage: false
      deprecated: true
      deprecationWarning: use v1
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size: {type: string}
                from: &endpoint
                  type: object
                  required: [host]
                  properties: {host: {type: string, format: hostname}, port: {x-kubernetes-int-or-string: true}}
                  x-kubernetes-validations:
                    - {rule: self.host != 'localhost', messageExpression: "'not ' + 'local'", reason: FieldValueForbidden, fieldPath: .host}
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
        scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}
      additionalPrinterColumns:
        - {name: Ready, type: string, jsonPath: '.status.conditions[?(@.type=="Ready")].status', priority: 1}
      selectableFields: [{jsonPath: .spec.mode}]
      schema:
        openAPIV3Schema:
          description: "A [gadget] of <b>Vec<T>, at https://example.com/a_(b).\r*/ \u202e\u200b`odd\n\n    panic!()\n\n```\npanic!()\n\n```\n\n* one\nlazy\n     * deep\n\n- a\nb\n\n1. first\n> quote\n\n[^1] [a]: b\n\n\tfn main() {}"
          type: object
          required: [spec, metadata]
          properties:
            metadata: {type: object, properties: {name: {type: string, maxLength: 20}}}
            spec:
              type: object
              oneOf: [{required: [from]}, {required: [to]}]
              properties:
                size: {type: integer, format: int32, minimum: 0, maximum: 10, exclusiveMaximum: true, default: 1}
                wide: {type: integer, format: int32, maximum: 4294967295}
                ratio: {type: number, minimum: -0.5, multipleOf: 0.25}
                code: {type: integer, enum: [301, 302]}
                mode: {type: string, default: "*", enum: ["*", "", a-b, aB, AB, self, "1.2", "!=", Err, Größe]}
                level: {type: string, enum: [LevelLow, LevelMid, LevelHigh, None]}
                from: *endpoint
                to: *endpoint
                self: {type: string, pattern: '^"\d"#$'}
                type: {type: boolean, default: false}
                2fa: {type: boolean}
                "*": {type: string}
                名前: {type: string}
                foo-bar: {type: string}
                fooBar: {type: string}
                tls: {type: object, properties: {a: {type: string}}, x-kubernetes-preserve-unknown-fields: true}
                tlsMut: {type: array, items: {type: string}, x-kubernetes-list-type: set}
                withTls: {type: array, items: {type: array, items: {type: number}}}
                default: {type: object, properties: {default: {type: string}}, default: {default: x}}
                new: {type: object}
                fromEnv: {type: array, items: {type: string, maxLength: 3}}
                toString: {type: object, additionalProperties: true}
                intoIter: {type: array, items: {type: string, format: byte}}
                rawJson: {type: object, properties: {b: {type: string}}}
                maybe: {type: string, nullable: true, minLength: 1, default: x}
                maybeMode: {type: string, nullable: true, enum: [a, b]}
                maybeEnd: {type: object, nullable: true, properties: {c: {type: string}}}
                holes: {type: array, nullable: true, maxItems: 3, x-kubernetes-list-type: atomic, items: {type: integer, nullable: true}}
                sparse: {type: object, maxProperties: 2, x-kubernetes-map-type: atomic, additionalProperties: {type: string, nullable: true}}
                anything: {x-kubernetes-preserve-unknown-fields: true, nullable: true}
                settings: {type: object, x-kubernetes-preserve-unknown-fields: true, default: {a: null}}
                template: {type: object, x-kubernetes-preserve-unknown-fields: true, x-kubernetes-embedded-resource: true}
                notBefore: {type: string, format: date-time}
                percent: {x-kubernetes-int-or-string: true, pattern: '^\d+%$', anyOf: [{type: integer}, {type: string}]}
                users:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [userID, type, port]
                  items:
                    type: object
                    required: [userID]
                    not: {required: [banned]}
                    properties: {userID: {type: string}, type: {type: string, default: human}, banned: {type: boolean}, port: {x-kubernetes-int-or-string: true, default: 80}}
                tolerations:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [key]
                  items:
                    type: object
                    properties:
                      key: {type: string, default: any}
                      operator: {type: string}
                      value: {type: string}
                      effect: {type: string}
                      tolerationSeconds: {type: integer}
                ends: {type: array, x-kubernetes-list-type: set, items: {type: object, x-kubernetes-map-type: atomic, properties: {d: {type: string}}}}
                secret: {type: object, properties: {name: {type: string}}}
                resources:
                  type: object
                  properties:
                    limits: &quantities
                      type: object
                      additionalProperties:
                        x-kubernetes-int-or-string: true
                        pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                    requests: *quantities
            status:
              type: object
              properties:
                size: {type: integer}
                seen: {type: string, format: date-time}
                conditions:
                  type: array
                  items:
                    type: object
                    required: [type, status, reason, message, lastTransitionTime]
                    properties:
                      type: {type: string, maxLength: 30}
                      status: {type: string, enum: ["True", "False"]}
                      reason: {type: string}
                      message: {type: string}
                      observedGeneration: {type: integer, format: int64, minimum: 0}
                      lastTransitionTime: {type: string, format: date-time}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: options.import.acme.io}
spec:
  group: import.acme.io
  scope: Cluster
  names: {kind: Option, plural: options}
  conversion:
    strategy: Webhook
    webhook:
      conversionReviewVersions: [v1, v1beta1]
      clientConfig: {service: {name: convert, namespace: tools, path: /convert, port: 8443}}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
    - {name: v2, served: false, storage: false, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object}}}
    - name: v3
      served: false
      storage: false
      subresources: {status: {}}
      schema: {openAPIV3Schema: {type: object, required: [spec, status], properties: {spec: {type: string}, status: {type: string}}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: vpcs.import.acme.io}
spec:
  group: import.acme.io
  scope: Cluster
  names: {kind: VPC, plural: vpcs}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {crdYaml: {type: array, items: {type: string}}}}}}
