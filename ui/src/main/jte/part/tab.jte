@import dev.patchwright.ui.page.Frame
@param Frame frame
@param String path
@param String label
<a href="${path}" aria-current="${frame.tab().equals(path) ? "page" : null}">${label}</a>
