/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-compat.h"
#include "sp-test-app.h"

typedef struct {
  GtkWindow *window;
  guint answer;
  int n_answers;
} Outcome;

static void
note_answer(guint answer, gpointer data)
{
  Outcome *outcome = data;

  outcome->answer = answer;
  outcome->n_answers++;
}

static void
note_answer_and_close(guint answer, gpointer data)
{
  note_answer(answer, data);
  gtk_window_destroy(((Outcome *)data)->window);
}

/* The outcome's window is a weak pointer, which shows when the question lets go of it. */
static void
ask(Outcome *outcome, SpAnsweredFunc answered)
{
  static const SpAnswer answers[] = {{"_No", SP_ANSWER_PLAIN}, {"_Yes", SP_ANSWER_SUGGESTED}};

  g_set_weak_pointer(&outcome->window, GTK_WINDOW(gtk_window_new()));
  gtk_window_present(outcome->window);
  sp_test_wait_for_frame(outcome->window);
  sp_compat_ask(GTK_WIDGET(outcome->window), "Well?", NULL, NULL, answers, G_N_ELEMENTS(answers),
                answered, outcome);
  sp_test_wait_for_frame(sp_test_wait_for_dialog());
}

static void
test_goes_with_its_window(void)
{
  Outcome outcome = {.answer = 1};

  ask(&outcome, note_answer);
  gtk_window_destroy(outcome.window);
  sp_test_wait_until(!outcome.window);
  g_assert_cmpint(outcome.n_answers, ==, 1);
  g_assert_cmpuint(outcome.answer, ==, 0);
}

static void
test_answer_may_close_the_window(void)
{
  Outcome outcome = {0};

  ask(&outcome, note_answer_and_close);
  sp_test_answer("Yes");
  sp_test_wait_until(!outcome.window);
  g_assert_cmpint(outcome.n_answers, ==, 1);
  g_assert_cmpuint(outcome.answer, ==, 1);
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  g_test_add_func("/question/goes-with-its-window", test_goes_with_its_window);
  g_test_add_func("/question/answer-may-close-the-window", test_answer_may_close_the_window);
  return g_test_run();
}
