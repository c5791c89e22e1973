# The defaults share a cluster fairly among many tenants; here they only add waiting.
history.transferProcessorMaxPollRPS: [{ value: 1000 }]
history.timerProcessorMaxPollRPS: [{ value: 1000 }]
worker.schedulerNamespaceStartWorkflowRPS: [{ value: 1000 }]
