# Compiles and installs the languages of LINGUAS. scripts/update-translations makes the template.
import('i18n').gettext(meson.project_name())
