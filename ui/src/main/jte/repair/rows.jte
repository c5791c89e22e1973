@import dev.patchwright.core.model.Dollars
@import dev.patchwright.core.repair.Repair
@import dev.patchwright.ui.display.Badge
@import dev.patchwright.ui.display.Words
@import java.util.List
@param List<Repair> repairs
@param boolean named = true
<ul class="entries">
  @for(var repair : repairs)
    <li>
      @template.part.badge(Badge.of(repair.state()))
      <a href="/repairs/${repair.id()}">@if(named)<b>${repair.source()}</b>@endif <span>${repair.dossier().judgement().reason()}</span></a>
      <span class="aside">
        @if(repair.cost().modelCalls() > 0)${Dollars.format(repair.cost().usd())} ·@endif
        @template.part.time(repair.openedAt())
      </span>
    </li>
  @endfor
</ul>
