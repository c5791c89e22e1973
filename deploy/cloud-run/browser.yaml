# Needed only where a source has browser steps.
apiVersion: run.googleapis.com/v1
kind: WorkerPool
metadata:
  name: patchwright-browser
  annotations:
    run.googleapis.com/launch-stage: BETA
    run.googleapis.com/scalingMode: manual
    run.googleapis.com/manualInstanceCount: "1"
spec:
  template:
    spec:
      serviceAccountName: patchwright-browser@${PROJECT}.iam.gserviceaccount.com
      containers:
        - image: ${BROWSER_IMAGE}
          args: [browser]
          resources:
            limits: { cpu: "2", memory: 4Gi }
          env:
            - { name: TEMPORAL_ADDRESS, value: "${TEMPORAL_ADDRESS}" }
            - { name: TEMPORAL_NAMESPACE, value: "${TEMPORAL_NAMESPACE}" }
            - { name: PATCHWRIGHT_LOG_FORMAT, value: "json" }
            - { name: PATCHWRIGHT_BLOBS, value: "firestore:${PROJECT}/patchwright-blobs" }
            - { name: PATCHWRIGHT_CHROMIUM_SANDBOX, value: "off" }
            - name: TEMPORAL_API_KEY
              valueFrom: { secretKeyRef: { name: patchwright-browser-temporal-key, key: latest } }
