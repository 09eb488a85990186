/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-toast.h"

#include "app/widgets/sp-compat.h"

enum {
  LINE_CHARACTERS = 70,
};

/* libadwaita announces only a toast that shows its own title. */
static void
label_mapped_cb(GtkWidget *label)
{
  sp_compat_announce(label, gtk_label_get_text(GTK_LABEL(label)));
}

AdwToast *
sp_toast_new(const char *text)
{
  AdwToast *toast = adw_toast_new("");
  /* A toast's own title is markup, and is cut short in a narrow window. */
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT,
                                  "label", text, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE,
                                  "max-width-chars", LINE_CHARACTERS, NULL);

  g_signal_connect(label, "map", G_CALLBACK(label_mapped_cb), NULL);
  adw_toast_set_custom_title(toast, label);
  adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
  return toast;
}
