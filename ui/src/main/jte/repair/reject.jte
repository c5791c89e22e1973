@import dev.patchwright.ui.repair.Card
@param Card card
<form class="inline reject" hx-post="${card.path()}/reject">
  <input id="reason" name="reason" aria-label="Reason for rejecting" placeholder="Reason for rejecting" maxlength="1000" autocomplete="off" required>
  <button>Reject</button>
</form>
