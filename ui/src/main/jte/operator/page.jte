@import dev.patchwright.ui.operator.OperatorPages
@import dev.patchwright.ui.page.Frame
@param Frame frame
@param OperatorPages.Roster view
@template.layout(frame = frame, title = "Operators", watch = "", content = @`
  <header class="heading">
    <div>
      <h1>Operators</h1>
      <p class="lead">Give everyone a token of their own, so that the log says who approved what.</p>
    </div>
  </header>
  <div class="split">
    <ul id="roster" class="roster" hx-swap-oob="true">
      @for(var operator : view.operators())
        <li>
          <b>${operator.name()}</b> <small>${operator.role().toString()}</small>
          @if(operator.first())
            <span class="aside">Set by the server</span>
          @else
            <button class="grave" hx-post="/operators/${operator.name()}/revoke" aria-label="Revoke ${operator.name()}"
                    hx-confirm="Revoke the token of ${operator.name()}? Its sessions, and the auto-merges that it granted, end at once.">Revoke</button>
          @endif
        </li>
      @endfor
    </ul>
    <aside>
      <h2>Give a token</h2>
      <form class="stack" hx-post="/operators" hx-target="#token">
        <label>Name <input name="name" maxlength="64" autocomplete="off" required></label>
        <label>Role
          <select name="role">
            <option value="read-only">Read-only: sees everything</option>
            <option value="operator" selected>Operator: also acts</option>
            <option value="admin">Admin: also gives tokens</option>
          </select>
        </label>
        <button class="strong">Make the token</button>
        <div id="token" aria-live="polite"></div>
      </form>
    </aside>
  </div>
`)
