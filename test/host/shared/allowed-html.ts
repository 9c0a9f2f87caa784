const words = (text: string): string[] => text.trim().split(/\s+/);

/** From `ALLOWED_HTML_TAGS` in the typings, with only the custom elements that the host has. */
export const ALLOWED_TAGS = words(`
  header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br
  p blockquote summary details span code pre a label abbr cite mark q ruby rp rt small time var kbd samp
  dfn sub sup strong em b i u s del ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup
  form input select option button datalist fieldset legend meter optgroup progress textarea output
  figure figcaption caption img video map area track picture source audio iframe enriched-content prose-mirror`);

/** From `ALLOWED_HTML_ATTRIBUTES` in the typings. */
export const ALLOWED_ATTRIBUTES: Record<string, string[]> = {
  "*": words("class data-* aria-* id title style draggable tabindex dir hidden inert role lang autofocus"),
  a: words("href name target rel"),
  button: words("disabled name type value"),
  details: words("name open"),
  iframe: words("src srcdoc name height width loading sandbox"),
  img: words("height src width alt"),
  input: words("checked disabled name value placeholder type list max min readonly size step required"),
  label: words("for"),
  ol: words("reversed start type"),
  optgroup: words("disabled label"),
  option: words("disabled selected label value"),
  select: words("name disabled multiple size required"),
  td: words("colspan headers rowspan"),
  textarea: words("rows cols disabled name readonly wrap required"),
  th: words("abbr colspan headers rowspan scope"),
};
