# Add GEMINI_API_KEY, and the secrets that your sources name, as TEMPORAL_API_KEY is given.
apiVersion: run.googleapis.com/v1
kind: WorkerPool
metadata:
  name: patchwright-worker
  annotations:
    run.googleapis.com/launch-stage: BETA
    run.googleapis.com/scalingMode: manual
    run.googleapis.com/manualInstanceCount: "2"
spec:
  template:
    spec:
      serviceAccountName: patchwright-worker@${PROJECT}.iam.gserviceaccount.com
      containers:
        - image: ${IMAGE}
          args: [worker]
          resources:
            limits: { cpu: "2", memory: 2Gi }
          env:
            - { name: TEMPORAL_ADDRESS, value: "${TEMPORAL_ADDRESS}" }
            - { name: TEMPORAL_NAMESPACE, value: "${TEMPORAL_NAMESPACE}" }
            - { name: PATCHWRIGHT_LOG_FORMAT, value: "json" }
            - { name: PATCHWRIGHT_STORE, value: "firestore:${PROJECT}/patchwright" }
            - name: TEMPORAL_API_KEY
              valueFrom: { secretKeyRef: { name: patchwright-worker-temporal-key, key: latest } }
