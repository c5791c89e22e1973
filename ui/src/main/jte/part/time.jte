@import dev.patchwright.ui.display.Words
@import java.time.Instant
@param Instant at
<time datetime="${at.toString()}" title="${Words.moment(at)}">${Words.moment(at)}</time>
