# All its traffic goes through a subnet, whose firewall must allow only Temporal and Google's APIs.
apiVersion: run.googleapis.com/v1
kind: WorkerPool
metadata:
  name: patchwright-sandbox
  annotations:
    run.googleapis.com/launch-stage: BETA
    run.googleapis.com/scalingMode: manual
    run.googleapis.com/manualInstanceCount: "1"
spec:
  template:
    metadata:
      annotations:
        run.googleapis.com/network-interfaces: '[{"subnetwork": "${SANDBOX_SUBNET}"}]'
        run.googleapis.com/vpc-access-egress: all-traffic
    spec:
      serviceAccountName: patchwright-sandbox@${PROJECT}.iam.gserviceaccount.com
      containers:
        - image: ${IMAGE}
          args: [sandbox]
          resources:
            limits: { cpu: "2", memory: 2Gi }
          env:
            - { name: TEMPORAL_ADDRESS, value: "${TEMPORAL_ADDRESS}" }
            - { name: TEMPORAL_NAMESPACE, value: "${TEMPORAL_NAMESPACE}" }
            - { name: PATCHWRIGHT_LOG_FORMAT, value: "json" }
            - { name: PATCHWRIGHT_BLOBS, value: "firestore:${PROJECT}/patchwright-blobs" }
            - { name: PATCHWRIGHT_CELLS, value: "2" }
            - name: TEMPORAL_API_KEY
              valueFrom: { secretKeyRef: { name: patchwright-sandbox-temporal-key, key: latest } }
