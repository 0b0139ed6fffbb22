/* Confines a template's style sheet to the template. */
#ifndef SPROUTS_PAGE_CSS_SCOPE_H
#define SPROUTS_PAGE_CSS_SCOPE_H

/* Of the group that holds a template in SVG output. */
#define TEMPLATE_CLASS "page-template"

/* A copy of `css`, which has no backslash, whose selectors match only within that group. nullptr if
 * it has a nested rule, which could match elsewhere. The caller frees it. */
[[nodiscard]] char *css_scope_to_template(const char *css);

#endif
