@import gg.jte.Content
@param String title
@param Content body
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="htmx-config" content='{"allowEval":false,"allowScriptTags":false,"includeIndicatorStyles":false,"historyCacheSize":0,"attributesToSettle":[]}'>
  <title>${title} · Patchwright</title>
  <link rel="icon" href="/assets/mark.svg">
  <link rel="stylesheet" href="/assets/base.css">
  <link rel="stylesheet" href="/assets/repair.css">
  <link rel="stylesheet" href="/assets/pages.css">
  <script defer src="/webjars/htmx.org/2.0.11/dist/htmx.min.js"></script>
  <script defer src="/assets/page.js"></script>
</head>
<body>
${body}
</body>
</html>
