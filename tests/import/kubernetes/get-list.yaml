apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    name: ledger
  spec:
    clusterIP: None
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","spec":{"replicas":2,"template":{"spec":{"containers":[{"env":[{"name":"DB_URL","value":"zq7xw9"}]}]}}}}
    creationTimestamp: "2026-03-04T09:10:11Z"
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:replicas: {}
          f:template:
            f:spec:
              f:containers:
                k:{"name":"worker"}:
                  f:env:
                    k:{"name":"POD_NAME"}:
                      .: {}
                      f:valueFrom:
                        f:fieldRef:
                          f:fieldPath: {}
      manager: kubectl-client-side-apply
    name: ledger-zq7xw9
    namespace: books-zq7xw9
  spec:
    minReadySeconds: 5
    podManagementPolicy: Parallel
    replicas: 4
    template:
      metadata:
        annotations:
          vault.hashicorp.com/agent-inject-template-db: |
            {{- with secret "database/creds/ledger" -}}
            {{ .Data.password }}
            {{- end }}
        creationTimestamp: null
      spec:
        containers:
        - lifecycle:
            preStop:
              sleep:
                seconds: 99
          name: istio-proxy
        - env:
          - name: POD_NAME
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
          - name: KAFKA_GROUP_ID
            value: ledger
          - name: KAFKA_GROUP_INSTANCE_ID
            value: $(POD_NAME)
          - name: DB_URL
            value: zq7xw9
          lifecycle:
            preStop:
              exec:
                command:
                - /bin/sh
                - -c
                - sleep 3 && sleep 4
          name: worker
          startupProbe:
            failureThreshold: 30
            initialDelaySeconds: 15
            periodSeconds: 5
        terminationGracePeriodSeconds: 60
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
  status:
    readyReplicas: 3
    replicas: 3
- apiVersion: v1
  data:
    password: zq7xw9
  kind: Secret
  metadata:
    name: ledger
kind: List
metadata:
  resourceVersion: ""
