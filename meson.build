project(
  'saberplan', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=release'],
)

gnome = import('gnome')
cc = meson.get_compiler('c')

app_id = 'org.saberplan.Saberplan'

# Debian 12 is the floor. The macros flag a newer call on any machine.
glib_version = '2.74'
gtk_version = '4.8'
adwaita_version = '1.2'

gio_dep = dependency('gio-2.0', version: '>= ' + glib_version, include_type: 'system')
gio_unix_dep = dependency('gio-unix-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
vterm_dep = dependency('vterm', version: '>= 0.1', include_type: 'system')
math_dep = cc.find_library('m', required: false)
gtk_dep = dependency('gtk4', version: '>= ' + gtk_version, required: get_option('window'), include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= ' + adwaita_version, required: get_option('window'), include_type: 'system')
has_window = gtk_dep.found() and adwaita_dep.found()

if get_option('version_floor')
  foreach library, version : {'GLIB': glib_version, 'GDK': gtk_version, 'ADW': adwaita_version}
    floor = '@0@_VERSION_@1@'.format(library, version.underscorify())
    add_project_arguments(
      '-D@0@_VERSION_MIN_REQUIRED=@1@'.format(library, floor),
      '-D@0@_VERSION_MAX_ALLOWED=@1@'.format(library, floor),
      language: 'c',
    )
  endforeach
endif

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wswitch',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Tables leave out the fields that are zero.
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('RESOURCE_PREFIX', '/' + app_id.replace('.', '/'))
configure_file(output: 'config.h', configuration: config)
root_include = include_directories('.')

subdir('src')

# Declared here so that it is built at the top of the build folder.
cli_program = executable('saberplan-cli', cli_sources, dependencies: [core_dep, gio_unix_dep], install: true)

if has_window
  # A link and not a copy: the program finds its settings schema beside its real path.
  custom_target(
    'saberplan-link',
    input: app_program,
    output: 'saberplan',
    command: ['ln', '-sf', '@INPUT@', '@OUTPUT@'],
    build_by_default: true,
  )
endif

subdir('resources')
subdir('po')
subdir('tests')
subdir('fuzz')
subdir('benchmarks')
