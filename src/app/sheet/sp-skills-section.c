/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-skills-section.h"

#include "app/sheet/sp-facts.h"
#include "app/sheet/sp-guess-mark.h"
#include "app/widgets/sp-fold.h"
#include "app/widgets/sp-form-color.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "plan/sp-form-summary.h"
#include "plan/sp-review.h"

#include <glib/gi18n.h>

typedef struct {
  SpDocument *document;
  SpSkill skill;
  /* Both NULL until the skill is first shown. */
  GtkWidget *box;
  GtkWidget *picker;
  bool shown;
} Cell;

struct _SpSkillsSection {
  SpPanel parent_instance;

  Cell cells[SP_N_SKILLS];
  GtkWidget *slots;
  GtkToggleButton *show_all;
  GtkGrid *grid;
  GtkWidget *reasons;
  GtkWidget *lower;
};

G_DEFINE_FINAL_TYPE(SpSkillsSection, sp_skills_section, SP_TYPE_PANEL)

static char *
describe_rank(const SpBuild *build, const SpBuild *outcome, SpSkill skill, SpRank rank)
{
  SpRank cap = build->character.role->skill_caps[skill];
  int slots = sp_review_skill_budget(outcome).spent - sp_review_skill_budget(build).spent;
  g_autofree char *cost = g_strdup_printf(ngettext("%+d slot", "%+d slots", ABS(slots)), slots);
  const char *limit = rank > cap ? _("above the role’s cap") : _("the role’s cap");

  if (rank < cap)
    return slots ? g_steal_pointer(&cost) : NULL;
  return slots ? g_strdup_printf("%s · %s", cost, limit) : g_strdup(limit);
}

static void
fill_ranks(GPtrArray *choices, gpointer data)
{
  const Cell *cell = data;
  const SpBuild *build = sp_document_get_build(cell->document);
  SpRank trained = sp_build_trained_rank(build, cell->skill);
  bool passes_expert =
      cell->skill == SP_SKILL_BARE_HANDED_COMBAT || cell->skill == SP_SKILL_TWO_WEAPON_COMBAT;
  SpRank highest = passes_expert ? SP_RANK_GRAND_MASTER : MAX(SP_RANK_EXPERT, trained);

  for (SpRank rank = SP_RANK_RESTRICTED; rank <= highest; rank++) {
    SpChoice *choice = sp_choice_add(choices, sp_rank_name(rank), rank == trained);
    SpBuild *outcome = sp_choice_start_outcome(choice, build);

    sp_build_set_rank(outcome, cell->skill, rank);
    /* A form's skill is judged in that form. */
    if (cell->skill < SP_N_FORMS)
      outcome->form = (SpForm)cell->skill;
    choice->value = rank;
    choice->facts = describe_rank(build, outcome, cell->skill, rank);
  }
}

static void
rank_picked_cb(SpPicker *picker G_GNUC_UNUSED, SpChoice *choice, const Cell *cell)
{
  SpBuild build = *sp_document_get_build(cell->document);

  sp_build_set_rank(&build, cell->skill, choice->value);
  sp_document_set_build(cell->document, &build);
}

static void
build_cell(Cell *cell)
{
  g_autofree char *name = sp_skill_dup_label(cell->skill);
  g_autofree char *accessible_name = g_strdup_printf(_("%s skill"), name);
  g_autofree char *path = sp_guess_mark_dup_skill_path(cell->skill);
  GtkWidget *label = sp_label_new(name, NULL);

  cell->picker = sp_picker_new(accessible_name, fill_ranks, cell);
  gtk_widget_add_css_class(cell->picker, "rank");
  sp_guess_mark_attach(cell->picker, cell->document, path);
  sp_picker_show_changes(SP_PICKER(cell->picker), cell->document);
  g_signal_connect(cell->picker, "picked", G_CALLBACK(rank_picked_cb), cell);

  cell->box = g_object_ref_sink(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  if (cell->skill < SP_N_FORMS)
    gtk_box_append(GTK_BOX(cell->box), sp_form_swatch_new((SpForm)cell->skill));
  gtk_widget_set_hexpand(label, TRUE);

  gtk_box_append(GTK_BOX(cell->box), label);
  gtk_box_append(GTK_BOX(cell->box), cell->picker);
}

/* Cells that stay are moved rather than made anew, so that one keeps the focus. */
static void
arrange_cells(SpSkillsSection *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self->grid));
  int position = 0;

  for (Cell *cell = self->cells; cell < self->cells + SP_N_SKILLS; cell++) {
    bool attached = cell->box && gtk_widget_get_parent(cell->box);
    /* Only the forms have names short enough to stand two to a line. */
    int span = cell->skill < SP_N_FORMS ? 1 : 2;

    if (!cell->shown) {
      if (attached)
        gtk_grid_remove(self->grid, cell->box);
      continue;
    }
    if (!cell->box)
      build_cell(cell);
    position += position % span;
    if (attached)
      g_object_set(gtk_layout_manager_get_layout_child(layout, cell->box), "column", position % 2,
                   "row", position / 2, NULL);
    else
      gtk_grid_attach(self->grid, cell->box, position % 2, position / 2, span, 1);
    position += span;
  }
}

static void
choose_cells(SpSkillsSection *self, const SpReview *review)
{
  bool all = gtk_toggle_button_get_active(self->show_all);
  bool has_forms = sp_build_can_learn_forms(sp_panel_get_build(self));
  bool changed = false;

  for (Cell *cell = self->cells; cell < self->cells + SP_N_SKILLS; cell++) {
    bool focused =
        cell->shown && gtk_widget_get_state_flags(cell->box) & GTK_STATE_FLAG_FOCUS_WITHIN;
    bool can_matter = cell->skill >= SP_N_FORMS || has_forms;
    bool shown = (all && can_matter) || focused || review->skill_matters[cell->skill];

    changed |= shown != cell->shown;
    cell->shown = shown;
  }
  if (changed)
    arrange_cells(self);
}

/* Gives whether any skill was above its cap. */
static bool
lower_to_caps(SpBuild *build)
{
  bool any = false;

  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++) {
    SpRank cap = build->character.role->skill_caps[skill];

    if (sp_build_trained_rank(build, skill) > cap) {
      sp_build_set_rank(build, skill, cap);
      any = true;
    }
  }
  return any;
}

static void
lower_clicked_cb(SpSkillsSection *self)
{
  SpBuild build = *sp_panel_get_build(self);

  lower_to_caps(&build);
  gtk_widget_grab_focus(GTK_WIDGET(self->show_all));
  sp_document_set_build(sp_panel_get_document(self), &build);
}

static void
sp_skills_section_refresh(SpPanel *panel)
{
  SpSkillsSection *self = SP_SKILLS_SECTION(panel);
  const SpBuild *build = sp_panel_get_build(self);
  g_auto(SpReview) review = sp_review(build, sp_document_get_rules(sp_panel_get_document(self)));
  int spent = sp_review_skill_budget(build).spent;
  int earned = sp_review_skill_budget(build).earned;
  g_autofree char *slots =
      spent > earned ? g_strdup_printf(_("%d slots spent, but only %d earned"), spent, earned)
                     : g_strdup_printf(_("%d of %d slots spent"), spent, earned);
  g_autoptr(GPtrArray) reasons = g_ptr_array_new();
  SpBuild lowered = *build;

  gtk_widget_set_visible(self->lower, lower_to_caps(&lowered));
  sp_label_update(self->slots, slots);
  sp_widget_set_class(self->slots, "reasons", spent > earned);
  sp_widget_set_class(self->slots, "note", spent <= earned);

  choose_cells(self, &review);
  for (Cell *cell = self->cells; cell < self->cells + SP_N_SKILLS; cell++) {
    SpRank rank = sp_build_trained_rank(build, cell->skill);
    char *reason = review.skill_problems[cell->skill];

    if (!cell->shown)
      continue;
    if (reason)
      g_ptr_array_add(reasons, reason);
    sp_widget_mark_illegal(cell->picker, reason);
    sp_picker_set_text(SP_PICKER(cell->picker), sp_rank_name(rank));
    sp_widget_set_class(cell->picker, "unset", rank < SP_RANK_BASIC);
  }
  g_ptr_array_add(reasons, NULL);
  sp_label_update_lines(self->reasons, (const char *const *)reasons->pdata);
}

static void
sp_skills_section_dispose(GObject *object)
{
  SpSkillsSection *self = SP_SKILLS_SECTION(object);

  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    g_clear_object(&self->cells[skill].box);

  G_OBJECT_CLASS(sp_skills_section_parent_class)->dispose(object);
}

static void
sp_skills_section_setup(SpPanel *panel)
{
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    SP_SKILLS_SECTION(panel)->cells[skill] = (Cell){sp_panel_get_document(panel), skill};
}

static void
sp_skills_section_class_init(SpSkillsSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->setup = sp_skills_section_setup;
  SP_PANEL_CLASS(klass)->refresh = sp_skills_section_refresh;
  G_OBJECT_CLASS(klass)->dispose = sp_skills_section_dispose;

  g_type_ensure(SP_TYPE_FOLD);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-skills-section.ui");
  gtk_widget_class_bind_template_child(widget_class, SpSkillsSection, slots);
  gtk_widget_class_bind_template_child(widget_class, SpSkillsSection, show_all);
  gtk_widget_class_bind_template_child(widget_class, SpSkillsSection, grid);
  gtk_widget_class_bind_template_child(widget_class, SpSkillsSection, reasons);
  gtk_widget_class_bind_template_child(widget_class, SpSkillsSection, lower);
  gtk_widget_class_bind_template_callback(widget_class, lower_clicked_cb);
  gtk_widget_class_bind_template_callback(widget_class, sp_panel_refresh);
}

static void
sp_skills_section_init(SpSkillsSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
