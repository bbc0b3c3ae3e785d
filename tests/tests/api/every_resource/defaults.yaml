shared:
  - &app [{name: app, image: "app:1"}]
  - &template {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "app:1", resources: {limits: {cpu: 1}}}]}}
  - &workload {selector: {matchLabels: {app: web}}, template: *template}
  - &job {spec: {restartPolicy: Never, containers: *app}}
  - &azure {diskName: disk, diskURI: "https://storage.example.com/disk.vhd"}
  - &iscsi {targetPortal: 192.0.2.1, iqn: "iqn.2001-04.com.example:disk", lun: 0}
  - &rbd {monitors: [192.0.2.1], image: disk}
  - &scale-io {gateway: "https://gateway.example.com", system: main, volumeName: disk, secretRef: {name: login}}
  - &volume {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce]}
  - &ports [{port: 80}]
  - &target {apiVersion: apps/v1, kind: Deployment, name: web}
  - &rules [{apiGroups: [none.example.com], apiVersions: [v1], operations: [CREATE], resources: [nothings]}]
  - &service {namespace: default, name: hook}
  - &webhooks [{name: hook.example.com, rules: *rules, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: *service}}]
  - &versions [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]

# Objects by name, which leave out all that they can.
samples:
  pod:
    apiVersion: v1
    kind: Pod
    spec:
      serviceAccountName: default
      tolerations: [{key: spare}]
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]
      containers:
        - name: app
          image: "app:1"
          resources: {limits: {cpu: 1}}
          ports: [{containerPort: 80}]
          env: [{name: NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]
          securityContext: {}
          volumeMounts: [{name: scratch, mountPath: /scratch}]
          livenessProbe: {httpGet: {port: 80}}
          readinessProbe: {grpc: {port: 80}}
      volumes:
        - {name: scratch, emptyDir: {}}
        - {name: config, configMap: {name: config, items: [{key: a, path: a}]}}
        - {name: secret, secret: {secretName: login}}
        - {name: facts, downwardAPI: {}}
        - {name: token, projected: {sources: [{serviceAccountToken: {path: token}}]}}
        - {name: host, hostPath: {path: /data}}
        - {name: azure, azureDisk: *azure}
        - {name: iscsi, iscsi: *iscsi}
        - {name: rbd, rbd: *rbd}
        - {name: scale-io, scaleIO: *scale-io}
  images:
    apiVersion: v1
    kind: Pod
    spec:
      containers:
        - {name: a, image: "app:latest"}
        - {name: b, image: app}
        - {name: c, image: "app:1"}
        - {name: d, image: "app@sha256:0000000000000000000000000000000000000000000000000000000000000000"}
      ephemeralContainers: [{name: e, image: "shell:latest"}, {name: f, image: "shell:1"}]
  controller: {apiVersion: v1, kind: ReplicationController, spec: {template: *template}}
  deployment: {apiVersion: apps/v1, kind: Deployment, spec: *workload}
  replica-set: {apiVersion: apps/v1, kind: ReplicaSet, spec: *workload}
  daemon-set: {apiVersion: apps/v1, kind: DaemonSet, spec: *workload}
  stateful-set: {apiVersion: apps/v1, kind: StatefulSet, spec: {<<: *workload, ordinals: {}}}
  job: {apiVersion: batch/v1, kind: Job, spec: {template: *job}}
  parallel-job: {apiVersion: batch/v1, kind: Job, spec: {template: *job, parallelism: 2}}
  indexed-job:
    apiVersion: batch/v1
    kind: Job
    spec:
      template: *job
      completionMode: Indexed
      completions: 2
      backoffLimitPerIndex: 1
      podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}
  cron-job: {apiVersion: batch/v1, kind: CronJob, spec: {schedule: "@daily", jobTemplate: {spec: {template: *job}}}}

  service: {apiVersion: v1, kind: Service, spec: {ports: *ports}}
  sticky: {apiVersion: v1, kind: Service, spec: {ports: *ports, sessionAffinity: ClientIP}}
  node-port: {apiVersion: v1, kind: Service, spec: {ports: *ports, type: NodePort}}
  balanced: {apiVersion: v1, kind: Service, spec: {ports: *ports, type: LoadBalancer}}
  headless: {apiVersion: v1, kind: Service, spec: {clusterIP: None}}
  alias: {apiVersion: v1, kind: Service, spec: {type: ExternalName, externalName: example.com}}
  endpoints: {apiVersion: v1, kind: Endpoints, subsets: [{addresses: [{ip: 192.0.2.1}], ports: *ports}]}
  slice: {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, addressType: IPv4, ports: *ports}
  incoming: {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, spec: {ingress: [{ports: *ports}]}}
  outgoing: {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, spec: {egress: [{}]}}
  ingress-class: {apiVersion: networking.k8s.io/v1, kind: IngressClass, spec: {controller: example.com/a, parameters: {kind: A, name: a}}}

  secret: {apiVersion: v1, kind: Secret}
  claim: {apiVersion: v1, kind: PersistentVolumeClaim, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
  azure: {apiVersion: v1, kind: PersistentVolume, spec: {<<: *volume, azureDisk: *azure}}
  iscsi: {apiVersion: v1, kind: PersistentVolume, spec: {<<: *volume, iscsi: *iscsi}}
  rbd: {apiVersion: v1, kind: PersistentVolume, spec: {<<: *volume, rbd: *rbd}}
  scale-io: {apiVersion: v1, kind: PersistentVolume, spec: {<<: *volume, scaleIO: *scale-io}}
  storage-class: {apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: example.com/disk}
  driver: {apiVersion: storage.k8s.io/v1, kind: CSIDriver, spec: {}}

  scaler: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {scaleTargetRef: *target, maxReplicas: 3, behavior: {}}}
  old-scaler: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, spec: {scaleTargetRef: *target, maxReplicas: 3}}
  budget: {apiVersion: policy/v1, kind: PodDisruptionBudget, spec: {minAvailable: 1}}
  priority: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: 1}
  devices:
    apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    spec:
      devices:
        requests:
          - {name: a, exactly: {deviceClassName: gpu, tolerations: [{key: spare}]}}
          - {name: b, exactly: {deviceClassName: gpu, allocationMode: All}}
          - {name: c, firstAvailable: [{name: a, deviceClassName: gpu}, {name: b, deviceClassName: gpu, allocationMode: All}]}

  binding:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    roleRef: {kind: Role, name: reader}
    subjects: [{kind: User, name: ann}, {kind: Group, name: staff}, {kind: ServiceAccount, name: web}]
  mutating: {apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, webhooks: *webhooks}
  validating: {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, webhooks: *webhooks}
  policy:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    spec: {matchConstraints: {resourceRules: *rules}, validations: [{expression: "true"}]}
  v1.defaults.example.com:
    apiVersion: apiregistration.k8s.io/v1
    kind: APIService
    spec: {group: defaults.example.com, version: v1, groupPriorityMinimum: 1, versionPriority: 1, service: *service}
  plains.defaults.example.com:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    spec: {group: defaults.example.com, scope: Cluster, names: {plural: plains, kind: PlainOne}, versions: *versions}
  hookeds.defaults.example.com:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    spec:
      group: defaults.example.com
      scope: Cluster
      names: {plural: hookeds, kind: Hooked}
      versions: *versions
      conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {service: *service}}}
  schema: {apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: FlowSchema, spec: {priorityLevelConfiguration: {name: catch-all}}}
  limited: {apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: PriorityLevelConfiguration, spec: {type: Limited, limited: {limitResponse: {type: Queue, queuing: {}}}}}

# The defaults that depend on something: the description's words, and what the server gives in some of the samples.
depending:
  core/v1.Container.image_pull_policy:
    says: &pull "`Always` for the tag `latest` or an image with neither tag nor digest, and otherwise to `IfNotPresent`."
    gives: {images: [Always, Always, IfNotPresent, IfNotPresent]}
  core/v1.EphemeralContainer.image_pull_policy: {says: *pull, gives: {images: [Always, IfNotPresent]}}
  core/v1.PodSpec.enable_service_links:
    says: "`true` in a Pod, and stays unset in a template."
    gives: {pod: [true], deployment: [null]}
  core/v1.ResourceRequirements.requests:
    says: "`limits` for each resource of a Pod's container, and stays unset in a template."
    gives: {pod: [{cpu: "1"}], deployment: [null]}
  core/v1.ReplicationControllerSpec.selector: {says: "the template's labels.", gives: {controller: [{app: web}]}}
  batch/v1.JobSpec.parallelism: {says: "`1` in a Job.", gives: {job: [1], cron-job: [null]}}
  batch/v1.JobSpec.completion_mode: {says: "`NonIndexed` in a Job.", gives: {job: [NonIndexed], cron-job: [null]}}
  batch/v1.JobSpec.suspend: {says: &off-in-job "`false` in a Job.", gives: {job: [false], cron-job: [null]}}
  batch/v1.JobSpec.manual_selector: {says: *off-in-job, gives: {job: [false], cron-job: [null]}}
  batch/v1.JobSpec.completions: {says: "`1` if `parallelism` is unset too.", gives: {job: [1], parallel-job: [null]}}
  batch/v1.JobSpec.backoff_limit:
    says: "`6`, but to `2147483647` with `backoff_limit_per_index`."
    gives: {job: [6], indexed-job: [2147483647]}
  batch/v1.JobSpec.pod_replacement_policy:
    says: "`TerminatingOrFailed`, but to `Failed` with a `pod_failure_policy`."
    gives: {job: [TerminatingOrFailed], indexed-job: [Failed]}

  core/v1.ServicePort.target_port: {says: "the value of `port`.", gives: {service: [80]}}
  core/v1.ServiceSpec.external_traffic_policy:
    says: "`Cluster` for a Service that can be reached from outside."
    gives: {node-port: [Cluster], balanced: [Cluster], service: [null]}
  core/v1.ServiceSpec.internal_traffic_policy:
    says: "`Cluster`, except for an `ExternalName`."
    gives: {service: [Cluster], alias: [null]}
  core/v1.ServiceSpec.ip_family_policy:
    says: "`SingleStack`, but to `RequireDualStack` for a headless Service with no selector."
    gives: {service: [SingleStack], headless: [RequireDualStack]}
  core/v1.ServiceSpec.allocate_load_balancer_node_ports:
    says: "`true` for that type."
    gives: {balanced: [true], node-port: [null]}
  networking/v1.NetworkPolicySpec.policy_types:
    says: "`Ingress`, with `Egress` too if there are egress rules."
    gives: {incoming: [[Ingress]], outgoing: [[Ingress, Egress]]}
  core/v1.PersistentVolumeSpec.persistent_volume_reclaim_policy:
    says: "`Retain`, but a provisioner sets that of the class."
    gives: {iscsi: [Retain]}

  autoscaling/v2.HorizontalPodAutoscalerSpec.metrics:
    says: an average use of 80 percent of the requested CPU.
    gives: {scaler: [[{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]]}
  autoscaling/v2.HPAScalingRules.stabilization_window_seconds:
    says: "`0` for scaling up, and stays unset for scaling down, where the controller's own setting applies."
    gives: {scaler: [0, null]}
  autoscaling/v2.HPAScalingRules.policies:
    says: 4 pods or 100 percent in 15 seconds for scaling up, and to 100 percent in 15 seconds for scaling down.
    gives:
      scaler:
        - [{type: Pods, value: 4, periodSeconds: 15}, {type: Percent, value: 100, periodSeconds: 15}]
        - [{type: Percent, value: 100, periodSeconds: 15}]
  resource/v1.ExactDeviceRequest.count: &count
    says: "`1` for `ExactCount`, the only mode that may have it."
    gives: {devices: [1, null]}
  resource/v1.DeviceSubRequest.count: *count

  rbac/v1.Subject.api_group:
    says: "`rbac.authorization.k8s.io`, and stays empty for a ServiceAccount."
    gives: {binding: [rbac.authorization.k8s.io, rbac.authorization.k8s.io, null]}
  apiextensions/v1.CustomResourceDefinitionNames.singular:
    says: "`kind` in lower case."
    gives: {plains.defaults.example.com: [plainone, null]}
  apiextensions/v1.CustomResourceDefinitionNames.list_kind:
    says: "`kind` with `List` after it."
    gives: {plains.defaults.example.com: [PlainOneList, null]}
