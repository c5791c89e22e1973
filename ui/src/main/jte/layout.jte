@import dev.patchwright.ui.page.Frame
@import gg.jte.Content
@param Frame frame
@param String title
@param Content content
@param String watch = null
@template.shell(title = title, body = @`
  <a class="skip" href="#main">Skip to the content</a>
  <header class="top" data-csrf="${frame.csrfToken()}">
    @template.part.brand()
    <nav aria-label="Main">
      @if(frame.demo())
        @template.part.tab(frame, "/demo", "Demo")
      @endif
      @template.part.tab(frame, "/", "Sources")
      @template.part.tab(frame, "/repairs", "Repairs")
      @template.part.tab(frame, "/smells", "Smells")
      @if(frame.isAdmin())
        @template.part.tab(frame, "/operators", "Operators")
      @endif
    </nav>
    <span class="who">${frame.operator().name()}@if(!frame.mayAct()) (read-only)@endif</span>
    <button class="plain" hx-post="/sign-out">Sign out</button>
  </header>
  <main id="main" tabindex="-1">${content}</main>
  <div id="notice" hidden><p role="alert"></p><button class="plain">Dismiss</button></div>
  @if(watch != null)
    <%-- A poll as well, since a check that finds nothing new writes no event. --%>
    <div id="live" data-events="/events?after=${frame.lastEvent()}${watch.isEmpty() ? "" : "&source=" + watch}"
         hx-get="" hx-trigger="changed from:body, every 20s" hx-swap="none" hx-sync="this:queue last"></div>
  @endif
`)
