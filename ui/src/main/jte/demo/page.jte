@import dev.patchwright.ui.demo.DemoPages
@import dev.patchwright.ui.display.Badge
@import dev.patchwright.ui.display.Words
@import dev.patchwright.ui.page.Frame
@param Frame frame
@param DemoPages.Stage view
!{var site = view.site(); var source = view.source(); var shown = site.shown();}
@template.layout(frame = frame, title = "Demo", watch = source.name(), content = @`
  <div class="demo">
    <section class="stack">
      <h1><span>1</span> Break the source</h1>
      @if(frame.mayAct())
        <form class="stack breaker" hx-post="/demo/break">
          <div class="inline">
            <select name="redesign" aria-label="Kind of redesign" aria-describedby="redesign-hint">
              @for(var redesign : site.redesigns())
                <option value="${redesign.id()}" data-hint="${redesign.description()}" selected="${shown.filter(redesign::equals).isPresent()}">${redesign.label()}</option>
              @endfor
            </select>
            <button class="strong">Break it</button>
          </div>
          <p id="redesign-hint" class="hint">${shown.orElse(site.redesigns().getFirst()).description()}</p>
          @if(site.hasModel())
            <label class="choice"><input type="checkbox" role="switch" name="model" checked="${view.byModel()}"> Let the model do the repair</label>
          @endif
        </form>
      @endif
      <div id="site" class="browser" hx-swap-oob="true">
        <p>
          <span>${shown.isPresent() ? shown.get().label() : "Original design"}</span>
          @if(frame.mayAct() && shown.isPresent())<button class="plain" hx-post="/demo/restore">Start over</button>@endif
        </p>
        <div class="window"><iframe sandbox title="The site" src="${view.framePath()}"></iframe></div>
      </div>
      <div id="reading" hx-swap-oob="true">
        <h3>
          <a href="/sources/${source.name()}">What the scraper reads</a>
          <small>version ${source.live().version()}, ${Words.count(view.reading().total(), "row")}</small>
          @template.part.badge(Badge.of(source.health()))
        </h3>
        @template.part.records(view.reading(), "What the scraper reads")
      </div>
    </section>
    <section class="stack">
      <h2><span>2</span> Watch</h2>
      <div id="stages" hx-swap-oob="true">
        @if(view.card() == null)
          <ol class="log ahead">
            <li><p class="step"><b>Notice</b></p><p class="what">Each run is compared with the last good one, so a silent break shows too.</p></li>
            <li><p class="step"><b>Diagnose</b></p><p class="what">Which field went wrong, and which selector died.</p></li>
            <li><p class="step"><b>Patch</b></p><p class="what">The smallest change first. A model is the last resort.</p></li>
            <li><p class="step"><b>Prove</b></p><p class="what">Seven checks in a sandbox, against records known to be right.</p></li>
            <li><p class="step"><b>Wait</b></p><p class="what">Nothing goes live until a person approves it.</p></li>
          </ol>
        @else
          @template.part.log(view.card().events(), view.card())
        @endif
      </div>
    </section>
    <section class="stack">
      <h2><span>3</span> Decide</h2>
      @template.repair.card(frame, view.card())
    </section>
  </div>
`)
