@import dev.patchwright.ui.api.OperatorsApi
@param OperatorsApi.CreateReply view
<p class="note amber">Copy the token of <b>${view.name()}</b> now. It can’t be shown again. <code class="token">${view.token()}</code></p>
