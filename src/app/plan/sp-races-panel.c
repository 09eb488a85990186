/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-races-panel.h"

#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-widgets.h"
#include "base/sp-text.h"
#include "optimize/skills/sp-outlook-notes.h"
#include "optimize/skills/sp-races.h"
#include "plan/sp-new-character.h"

#include <glib/gi18n.h>

/* In characters. */
enum {
  CELL_WIDTH = 24,
  NAME_WIDTH = 20,
};

typedef struct {
  const SpRole *role;
  const SpStage *stage;
  SpRuleSet rules;
} Question;

typedef struct {
  Question question;
  /* NULL until it has been played. */
  SpOutlook *outlook;
  GtkWidget *button;
  GtkWidget *picks;
  GtkWidget *result;
} Cell;

struct _SpRacesPanel {
  SpPanel parent_instance;

  /* Race by race, and stage by stage within each. They are played one at a time, in this order. */
  Cell *cells;
  int n_cells;
  int n_played;
  SpRuleSet rules;
};

G_DEFINE_FINAL_TYPE(SpRacesPanel, sp_races_panel, SP_TYPE_PANEL)

static void play_next(SpRacesPanel *self);

static gpointer
play(gconstpointer data, GCancellable *cancellable)
{
  const Question *question = data;

  return sp_race_outlook_new(question->role, question->stage, question->rules, cancellable);
}

static void
show_cell(const Cell *cell, bool is_best)
{
  g_autofree char *race = sp_race_dup_label(cell->question.role);
  g_autofree char *picks = cell->outlook ? sp_outlook_describe_picks(cell->outlook) : NULL;
  g_autofree char *result =
      cell->outlook ? sp_outlook_describe_result(&cell->outlook->planned) : NULL;
  g_autofree char *marked = is_best ? g_strdup_printf(_("%s (best)"), result) : NULL;
  g_autofree char *action = g_strdup_printf(_("Open %s at level %d"), race,
                                            cell->question.stage->file->build.character.level);

  sp_label_update(cell->picks, picks ? picks : "…");
  sp_label_update(cell->result, marked ? marked : result ? result : " ");
  sp_widget_set_class(cell->result, "better", is_best);
  sp_widget_set_label(cell->button, action);
  sp_widget_set_tooltip(cell->button, action);
  gtk_accessible_update_property(GTK_ACCESSIBLE(cell->button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 result ? result : "", -1);
  gtk_widget_set_sensitive(cell->button, cell->outlook != NULL);
}

/* Marks each race that sampling cannot tell from the one that wins most. */
static void
mark_best(SpRacesPanel *self, int stage)
{
  const SpDuel *best = &self->cells[stage].outlook->planned;

  for (int i = stage; i < self->n_cells; i += SP_N_STAGES)
    if (self->cells[i].outlook->planned.win_chance.mean > best->win_chance.mean)
      best = &self->cells[i].outlook->planned;
  for (int i = stage; i < self->n_cells; i += SP_N_STAGES) {
    const SpEstimate win = self->cells[i].outlook->planned.win_chance;

    show_cell(&self->cells[i],
              best->win_chance.mean - win.mean <= best->win_chance.error + win.error);
  }
}

static void
take_outlook(gpointer owner, gpointer result)
{
  SpRacesPanel *self = owner;
  Cell *cell = &self->cells[self->n_played++];

  cell->outlook = result;
  show_cell(cell, false);
  for (int stage = 0; self->n_played == self->n_cells && stage < SP_N_STAGES; stage++)
    mark_best(self, stage);
  play_next(self);
}

static void
play_next(SpRacesPanel *self)
{
  static const SpWork work = {play, take_outlook, g_free, (GDestroyNotify)sp_outlook_free};

  if (self->n_played < self->n_cells) {
    Question *question = &self->cells[self->n_played].question;

    question->rules = self->rules;
    sp_panel_start_work(self, &work, g_memdup2(question, sizeof *question));
  }
}

static void
cell_clicked_cb(GtkWidget *button, const Cell *cell)
{
  SpDocument *document = sp_panel_get_document(gtk_widget_get_ancestor(button, SP_TYPE_PANEL));
  g_autofree char *race = sp_race_dup_label(cell->question.role);
  g_autofree char *message = g_strdup_printf(_("The build is now this one: %s, at level %d."), race,
                                             cell->outlook->build.character.level);

  sp_document_set_build(document, &cell->outlook->build);
  sp_document_say(document, message, true);
}

static GtkWidget *
cell_box_new(void)
{
  return g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                      GTK_ALIGN_CENTER, "css-classes", (const char *[]){"race-cell", NULL}, NULL);
}

static GtkWidget *
heading_new(const SpStage *stage)
{
  GtkWidget *box = cell_box_new();
  g_autofree char *level = g_strdup_printf(_("Level %d"), stage->file->build.character.level);
  const int adjacent = stage->file->build.situation.adjacent;
  g_autofree char *foes = g_strdup_printf(_("%s: %u foes, %d at a time"), stage->foes->name,
                                          stage->foes->n_monsters, adjacent);
  g_autoptr(GString) names = g_string_new(NULL);

  for (guint i = 0; i < stage->foes->n_monsters; i++)
    sp_text_append_entry(names, "%s", stage->foes->monsters[i]->name);
  sp_box_append_paragraph(box, level, "heading", CELL_WIDTH);
  sp_box_append_paragraph(box, foes, "note", CELL_WIDTH);
  gtk_widget_set_valign(box, GTK_ALIGN_START);
  sp_widget_set_tooltip(box, names->str);
  return box;
}

static GtkWidget *
name_new(const SpRole *role)
{
  const SpCharacter who = sp_race_example(role);
  g_autoptr(SpRaceFacts) facts = sp_race_facts_new(&who);
  g_autofree char *name = sp_race_dup_label(role);
  g_autofree char *tooltip =
      g_strjoin("\n", facts->caps, facts->properties, facts->kit, facts->forms, NULL);
  GtkWidget *box = cell_box_new();

  sp_widget_set_tooltip(box, tooltip);
  gtk_label_set_wrap_mode(GTK_LABEL(sp_box_append_paragraph(box, name, "heading", NAME_WIDTH)),
                          PANGO_WRAP_WORD);
  return box;
}

static void
set_up_cell(Cell *cell, int index, const SpRole *role)
{
  GtkWidget *box = cell_box_new();

  cell->question = (Question){role, sp_stage_get(index % SP_N_STAGES)};
  cell->picks = sp_box_append_paragraph(box, NULL, NULL, CELL_WIDTH);
  cell->result = sp_box_append_paragraph(box, NULL, "caption", CELL_WIDTH);
  cell->button = g_object_new(GTK_TYPE_BUTTON, "child", box, "hexpand", TRUE, "css-classes",
                              (const char *[]){"flat", "race", NULL}, NULL);
  g_signal_connect(cell->button, "clicked", G_CALLBACK(cell_clicked_cb), cell);
  show_cell(cell, false);
}

/* It waits for the first showing, since it reads every race's kit. */
static void
build_table(SpRacesPanel *self)
{
  g_autoptr(GPtrArray) races = sp_races_list();
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  GtkGrid *grid = GTK_GRID(gtk_grid_new());

  self->n_cells = (int)races->len * SP_N_STAGES;
  self->cells = g_new0(Cell, self->n_cells);
  for (int i = 0; i < self->n_cells; i++) {
    const int row = 1 + i / SP_N_STAGES;
    const int column = 1 + i % SP_N_STAGES;

    set_up_cell(&self->cells[i], i, races->pdata[row - 1]);
    if (row == 1)
      gtk_grid_attach(grid, heading_new(sp_stage_get(i)), column, 0, 1, 1);
    if (column == 1)
      gtk_grid_attach(grid, name_new(races->pdata[row - 1]), 0, row, 1, 1);
    gtk_grid_attach(grid, self->cells[i].button, column, row, 1, 1);
  }
  gtk_widget_add_css_class(GTK_WIDGET(grid), "panel");
  gtk_widget_add_css_class(box, "plan-content");
  gtk_box_append(
      GTK_BOX(box),
      sp_paragraph_new(
          _("A new Anachrononaut of each race, in melee, in its best form "
            "for each foe. All wear their own kit at level 1 and the same "
            "gear later, with a lightsaber unless their own weapon does "
            "better. Duels leave out shots, breath and summons. Choose a cell to see its build."),
          "note"));
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(grid));
  adw_bin_set_child(ADW_BIN(self), sp_scroller_new(box));
}

/* The table does not depend on the open build, so it is played once for each set of rules. */
static void
sp_races_panel_refresh(SpPanel *panel)
{
  SpRacesPanel *self = SP_RACES_PANEL(panel);
  const SpRuleSet rules = sp_document_get_rules(sp_panel_get_document(self));

  if (!self->cells)
    build_table(self);
  if (rules.wiki != self->rules.wiki) {
    sp_panel_cancel_work(self);
    for (; self->n_played > 0; self->n_played--) {
      g_clear_pointer(&self->cells[self->n_played - 1].outlook, sp_outlook_free);
      show_cell(&self->cells[self->n_played - 1], false);
    }
  }
  self->rules = rules;
  if (!sp_panel_is_working(self))
    play_next(self);
}

static void
sp_races_panel_finalize(GObject *object)
{
  SpRacesPanel *self = SP_RACES_PANEL(object);

  for (int i = 0; i < self->n_played; i++)
    sp_outlook_free(self->cells[i].outlook);
  g_free(self->cells);
  G_OBJECT_CLASS(sp_races_panel_parent_class)->finalize(object);
}

static void
sp_races_panel_class_init(SpRacesPanelClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sp_races_panel_finalize;
  SP_PANEL_CLASS(klass)->refresh = sp_races_panel_refresh;
}

static void
sp_races_panel_init(SpRacesPanel *self G_GNUC_UNUSED)
{
}
