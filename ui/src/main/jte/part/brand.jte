<a class="brand" href="/"><img src="/assets/mark.svg" alt="" width="22" height="22">Patchwright</a>
