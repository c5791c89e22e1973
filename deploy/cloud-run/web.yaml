# Add Slack's and the webhook's secrets as PATCHWRIGHT_TOKEN is given.
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: patchwright-web
spec:
  template:
    metadata:
      annotations:
        # It sends notices between requests, so it needs an instance, and CPU, at all times.
        autoscaling.knative.dev/minScale: "1"
        autoscaling.knative.dev/maxScale: "4"
        run.googleapis.com/cpu-throttling: "false"
    spec:
      timeoutSeconds: 1800
      serviceAccountName: patchwright-web@${PROJECT}.iam.gserviceaccount.com
      containers:
        - image: ${IMAGE}
          args: [web, --host=0.0.0.0, --port=8080]
          resources:
            limits: { cpu: "2", memory: 2Gi }
          env:
            - { name: TEMPORAL_ADDRESS, value: "${TEMPORAL_ADDRESS}" }
            - { name: TEMPORAL_NAMESPACE, value: "${TEMPORAL_NAMESPACE}" }
            - { name: PATCHWRIGHT_LOG_FORMAT, value: "json" }
            - { name: PATCHWRIGHT_STORE, value: "firestore:${PROJECT}/patchwright" }
            - { name: PATCHWRIGHT_PUBLIC_URL, value: "${PUBLIC_URL}" }
            - name: TEMPORAL_API_KEY
              valueFrom: { secretKeyRef: { name: patchwright-web-temporal-key, key: latest } }
            - name: PATCHWRIGHT_TOKEN
              valueFrom: { secretKeyRef: { name: patchwright-token, key: latest } }
          ports:
            - containerPort: 8080
          # Not /healthz: the pages must stay up while a worker is away.
          startupProbe:
            tcpSocket: { port: 8080 }
            periodSeconds: 2
            failureThreshold: 60
