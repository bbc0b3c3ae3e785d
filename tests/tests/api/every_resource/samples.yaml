# A valid object of each kind, under "apiVersion kind" where versions differ and else under the kind.
# Its name is "sample" unless it says otherwise. Its status is written through the subresource.

shared:
  - &pod {containers: [{name: app, image: app, resources: {requests: {cpu: 100m}}}]}
  - &template {metadata: {labels: {app: web}}, spec: *pod}
  - &workload {selector: {matchLabels: {app: web}}, template: *template}
  - &job {template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}}
  - &conditions
    conditions: [{type: Checked, status: "True", reason: Test, message: fine, lastTransitionTime: "2030-01-02T03:04:05Z"}]
  - &balancer {loadBalancer: {ingress: [{hostname: lb.example.com}]}}
  # Matches nothing, so that no webhook or policy is ever called.
  - &rules [{apiGroups: [none.example.com], apiVersions: [v1], operations: [CREATE], resources: [nothings]}]
  - &webhooks
    - {name: hook.example.com, rules: *rules, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {namespace: default, name: hook}}}
  - &claim {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}
  - &flat-claim {devices: {requests: [{name: gpu, deviceClassName: gpu}]}}
  - &allocated {allocation: {devices: {results: [{request: gpu, driver: example.com, pool: main, device: gpu-0}]}}}

# admissionregistration.k8s.io
MutatingAdmissionPolicy:
  spec:
    matchConstraints: {resourceRules: *rules}
    reinvocationPolicy: Never
    mutations: [{patchType: JSONPatch, jsonPatch: {expression: '[JSONPatch{op: "remove", path: "/spec"}]'}}]
MutatingAdmissionPolicyBinding: {spec: {policyName: sample}}
MutatingWebhookConfiguration: {webhooks: *webhooks}
ValidatingAdmissionPolicy:
  spec: {matchConstraints: {resourceRules: *rules}, validations: [{expression: "true"}]}
  status: *conditions
ValidatingAdmissionPolicyBinding: {spec: {policyName: sample, validationActions: [Warn]}}
ValidatingWebhookConfiguration: {webhooks: *webhooks}

# apiextensions.k8s.io and apiregistration.k8s.io
CustomResourceDefinition:
  metadata: {name: samples.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {plural: samples, kind: Sample}
    versions:
      - name: v1
        served: true
        storage: true
        schema: {openAPIV3Schema: {type: object, properties: {sizes: {type: array, items: {type: integer}, default: [1]}}}}
      - {name: v2, served: false, storage: false, schema: {openAPIV3Schema: {type: object}}}
  status: {storedVersions: [v1, v2]}
APIService:
  metadata: {name: v1.aggregated.example.com}
  spec: {group: aggregated.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 10}
  status: *conditions

# apps
ControllerRevision: {revision: 3, data: {any: [json, 1]}}
DaemonSet: {spec: *workload, status: {numberReady: 2}}
Deployment: {spec: *workload, status: {replicas: 2}}
ReplicaSet: {spec: *workload, status: {replicas: 2}}
StatefulSet: {spec: *workload, status: {replicas: 2}}

# authentication.k8s.io and authorization.k8s.io. These are not stored: the status is the server's answer.
SelfSubjectReview: {status: {userInfo: {groups: ["system:masters", "system:authenticated"]}}}
TokenReview: {spec: {token: wrong}, status: {error: invalid bearer token}}
LocalSubjectAccessReview:
  spec: {user: ann, groups: ["system:masters"], resourceAttributes: {namespace: default, verb: get, resource: pods}}
  status: {allowed: true}
SelfSubjectAccessReview: {spec: {resourceAttributes: {verb: get, resource: pods}}, status: {allowed: true}}
SelfSubjectRulesReview: {spec: {namespace: default}, status: {incomplete: false}}
SubjectAccessReview: {spec: {user: ann, nonResourceAttributes: {verb: get, path: /metrics}}, status: {allowed: false}}

# autoscaling and batch
HorizontalPodAutoscaler:
  spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
  status: {desiredReplicas: 2}
CronJob: {spec: {schedule: "@daily", jobTemplate: {spec: *job}}, status: {lastScheduleTime: "2030-01-02T03:04:05Z"}}
Job: {spec: *job, status: {active: 1}}

# certificates.k8s.io. All three come from one Ed25519 key, which was thrown away.
CertificateSigningRequest:
  spec:
    signerName: example.com/signer
    usages: [client auth]
    request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHUU1FUUNBUUF3RVRFUE1BMEdBMVVFQXd3R2MyRnRjR3hsTUNvd0JRWURLMlZ3QXlFQWxwclA4aWJDdVozbQpJN2N2ZGxjRjV2MXdidmFGV2piU1NzWHZQTFVwTm4rZ0FEQUZCZ01yWlhBRFFRRG1KODladVhIemM5OUJ5cmNvCjhDdlUrY29DdDNLczQxcmdkdUR4Zy82ZUVQSGZlWXlyRFVVcklnbmFCSERtODRxN0V4d2F6OUJ0SWxrdWRHSjgKUFpvSwotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
  status: *conditions
ClusterTrustBundle:
  spec:
    trustBundle: |
      -----BEGIN CERTIFICATE-----
      MIH4MIGroAMCAQICFFoZpxsV0p1yluK4LyYAuBjt0RO7MAUGAytlcDARMQ8wDQYD
      VQQDDAZzYW1wbGUwIBcNMjYxMjI1MTMzNDMxWhgPMjEyNjEyMDExMzM0MzFaMBEx
      DzANBgNVBAMMBnNhbXBsZTAqMAUGAytlcAMhAJaaz/Imwrmd5iO3L3ZXBeb9cG72
      hVo20krF7zy1KTZ/oxMwETAPBgNVHRMBAf8EBTADAQH/MAUGAytlcANBAIIzmnTo
      fT0OyRiOhLJFunvCKuBqb8/rLBF21ISkxENE+/la0dsb/wppLXRKhmDQwJHIq9Yq
      hOHyS85dGjTdoAw=
      -----END CERTIFICATE-----
PodCertificateRequest:
  spec:
    signerName: example.com/signer
    podName: web
    podUID: pod-uid
    serviceAccountName: web
    serviceAccountUID: account-uid
    nodeName: node
    nodeUID: node-uid
    pkixPublicKey: MCowBQYDK2VwAyEAlprP8ibCuZ3mI7cvdlcF5v1wbvaFWjbSSsXvPLUpNn8=
    # The signature of podUID.
    proofOfPossession: c+xOsWvsO4YZRnPDfkbrZYphCCA1TbOOKH3BwnZ8QeHOVeAyKYkA16ugbivUdac/xLqUEcBQ/afkhrVhjqHjAA==
  status: {conditions: [{type: Denied, status: "True", reason: Test, message: refused, lastTransitionTime: "2030-01-02T03:04:05Z"}]}

# coordination.k8s.io
Lease: {spec: {holderIdentity: ann, renewTime: "2030-01-02T03:04:05.000006Z"}}
LeaseCandidate: {spec: {leaseName: leader, binaryVersion: 1.34.0, emulationVersion: 1.34.0, strategy: example.com/oldest}}

# The core group
ComponentStatus: {metadata: {name: etcd-0}, conditions: [{type: Healthy, status: "True"}]}
ConfigMap: {data: {text: hello}, binaryData: {bytes: AP8=}}
Endpoints: {subsets: [{addresses: [{ip: 192.0.2.1}], ports: [{port: 80}]}]}
v1 Event: {involvedObject: {kind: Pod, namespace: default, name: web}, reason: Tested, count: 2}
LimitRange: {spec: {limits: [{type: Container, max: {memory: 1Gi}}]}}
Namespace: {spec: {finalizers: [kubernetes]}, status: *conditions}
Node: {spec: {podCIDRs: [192.0.2.0/24]}, status: {daemonEndpoints: {kubeletEndpoint: {Port: 10250}}}}
PersistentVolume:
  spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
  status: {phase: Available}
PersistentVolumeClaim:
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  status: {phase: Lost}
Pod: {spec: *pod, status: {message: waiting}}
PodTemplate: {template: *template}
ReplicationController: {spec: {selector: {app: web}, template: *template}, status: {replicas: 2}}
ResourceQuota: {spec: {hard: {services.nodeports: "5"}}, status: {used: {services.nodeports: "1"}}}
Secret: {data: {bytes: AP8=}}
Service: {spec: {type: LoadBalancer, ports: [{port: 80, targetPort: http}]}, status: *balancer}
ServiceAccount: {automountServiceAccountToken: false}

# discovery.k8s.io and events.k8s.io
EndpointSlice: {addressType: IPv4, endpoints: [{addresses: [192.0.2.1]}], ports: [{port: 80}]}
events.k8s.io/v1 Event:
  eventTime: "2030-01-02T03:04:05.000006Z"
  regarding: {kind: Pod, namespace: default, name: web}
  reportingController: example.com/test
  reportingInstance: one
  action: Test
  reason: Tested
  type: Normal

# flowcontrol.apiserver.k8s.io
FlowSchema: {spec: {priorityLevelConfiguration: {name: catch-all}}, status: *conditions}
PriorityLevelConfiguration: {spec: {type: Limited, limited: {limitResponse: {type: Reject}}}, status: *conditions}

# internal.apiserver.k8s.io and storagemigration.k8s.io
StorageVersion: {metadata: {name: example.com.samples}, spec: {}, status: *conditions}
StorageVersionMigration:
  spec: {resource: {version: v1, resource: secrets}}
  status: {conditions: [{type: Running, status: "True", reason: Test, lastUpdateTime: "2030-01-02T03:04:05Z"}]}

# networking.k8s.io
Ingress: {spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}, status: *balancer}
IngressClass: {spec: {controller: example.com/ingress}}
IPAddress: {metadata: {name: 192.0.2.7}, spec: {parentRef: {group: example.com, resource: samples, name: web}}}
NetworkPolicy: {spec: {podSelector: {matchLabels: {app: web}}, ingress: [{ports: [{port: 80}]}]}}
ServiceCIDR: {spec: {cidrs: [198.51.100.0/24]}, status: *conditions}

# node.k8s.io, policy and scheduling.k8s.io
RuntimeClass: {handler: runc, overhead: {podFixed: {cpu: 250m}}}
PodDisruptionBudget: {spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {expectedPods: 2}}
PriorityClass: {value: -5, preemptionPolicy: Never}

# rbac.authorization.k8s.io
ClusterRole: {rules: [{nonResourceURLs: [/healthz], verbs: [get]}]}
ClusterRoleBinding: {roleRef: {kind: ClusterRole, name: view}, subjects: [{kind: User, name: bob}]}
Role: {rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}
RoleBinding: {roleRef: {kind: Role, name: sample}, subjects: [{kind: Group, name: staff}]}

# resource.k8s.io
DeviceClass: {spec: {config: [{opaque: {driver: example.com, parameters: {any: json}}}]}}
DeviceTaintRule: {spec: {deviceSelector: {driver: example.com}, taint: {key: broken, effect: NoSchedule}}}
ResourceClaim: {spec: *claim, status: *allocated}
resource.k8s.io/v1beta1 ResourceClaim: {spec: *flat-claim, status: *allocated}
ResourceClaimTemplate: {spec: {spec: *claim}}
resource.k8s.io/v1beta1 ResourceClaimTemplate: {spec: {spec: *flat-claim}}
ResourceSlice: {spec: {driver: example.com, allNodes: true, pool: {name: main, generation: 1, resourceSliceCount: 1}}}

# storage.k8s.io
CSIDriver: {spec: {attachRequired: false}}
CSINode: {spec: {drivers: [{name: example.com, nodeID: one}]}}
CSIStorageCapacity: {storageClassName: fast, capacity: 1Ti}
StorageClass: {provisioner: example.com/disk, parameters: {tier: fast}}
VolumeAttachment:
  spec: {attacher: example.com, nodeName: node, source: {persistentVolumeName: data}}
  status: {attached: true}
VolumeAttributesClass: {driverName: example.com, parameters: {tier: fast}}
