/* A player's name, and for a visitor the keys that let them in. */
#include "app/ui/menu.h"
#include "club/players/link_code.h"
#include "screens/screens.h"

enum { NAME_COLUMNS = 16, CODE_COLUMNS = 9, WIDEST = 56, MENU_ROW = 4 };

typedef struct AccountPage {
    App *app;
    Menu menu;
    Line code;
    Line note;
} AccountPage;

static bool take_name(void *visit, const char *text, Error *error)
{
    if (slice_trim(slice_of(text)).length == 0)
        return error_at(error, 0, "A name needs a letter or a digit.");
    return visit_take_name(visit, text, error);
}

static void name_prompt_open(App *app)
{
    prompt_open(app,
                (Prompt){"YOUR NAME IN THE CLUB", typing_begin("", PLAYER_NAME_SIZE, NAME_COLUMNS),
                         take_name, .context = app->visit});
}

void ask_for_name_if_needed(App *app)
{
    if (visit_needs_name(app->visit))
        name_prompt_open(app);
}

static void rename_player(AccountPage *page)
{
    if (page->app->visit->setup.name && page->app->profile->setup.home != HOME_CLUB)
        page->note = (Line){"The command line has set your name."};
    else
        name_prompt_open(page->app);
}

static void show_code(AccountPage *page)
{
    const Visit *visit = page->app->visit;
    Error error;
    if (link_code_make(&visit->club.folder, &visit->key, &page->code, &error)) {
        page->note =
            line_format("Log in with your other key, choose \"Enter a code\" here, and type "
                        "this. It works once, within %d minutes.",
                        LINK_CODE_MINUTES);
    } else {
        page->code = (Line){""};
        page->note = line_format("The code could not be stored: %s", error.cause);
    }
}

static bool take_code(void *context, const char *text, Error *error)
{
    AccountPage *page = context;
    if (!visit_link_key(page->app->visit, text, error))
        return false;
    page->note = (Line){"The keys are linked. Either one now lets you in as this player."};
    return true;
}

static void ask_for_code(AccountPage *page)
{
    prompt_open(page->app, (Prompt){"THE CODE FROM YOUR FIRST KEY",
                                    typing_begin("", CODE_COLUMNS + 1, CODE_COLUMNS), take_code,
                                    .context = page});
}

/* All but the first are for a visitor with a key. */
static const struct {
    const char *label;
    void (*choose)(AccountPage *page);
} CHOICES[] = {
    {"Change your name", rename_player},
    {"Get a code, to add another key", show_code},
    {"Enter a code from your first key", ask_for_code},
};

static Rect column_of(const Canvas *canvas)
{
    const Rect page = page_inside(canvas);
    return rect_inset(page, max_int(page.width - WIDEST, 0) / 2, 0);
}

static Rect menu_area(const Canvas *canvas)
{
    const Rect column = column_of(canvas);
    return (Rect){column.x, column.y + MENU_ROW + 1, column.width, COUNT_OF(CHOICES)};
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    AccountPage *page = state;
    if (menu_handle(&page->menu, menu_area(&app->canvas), action, report)) {
        page->code = page->note = (Line){""};
        CHOICES[page->menu.selected].choose(page);
    } else {
        app_handle_page(app, action);
    }
}

static MenuRow row_text(const void *context, int index)
{
    (void)context;
    return (MenuRow){.label = line_format("%s", CHOICES[index].label)};
}

static void draw(void *state, App *app)
{
    static const char *const ABOUT[] = {
        [HOME_XDG] = "The tables know you by this name, so another name is another player.",
        [HOME_CLUB] =
            "The club knows you by your SSH key. Your results stay yours under a new name.",
        [HOME_MEMORY] =
            "You are a guest. To keep your games, run ssh-keygen at home and come back.",
    };
    const AccountPage *page = state;
    Canvas *canvas = &app->canvas;
    draw_page(canvas, "YOUR NAME");
    const Rect column = column_of(canvas);
    draw_centred(canvas, column, column.y, (Style){COLOUR_PADDLE, BOLD},
                 visit_needs_name(app->visit) ? "You have no name yet"
                                              : profile_name(app->profile));
    draw_wrapped(canvas, (Rect){column.x, column.y + 1, column.width, MENU_ROW - 1},
                 INK(COLOUR_QUIET), ABOUT[app->profile->setup.home]);
    const Rect menu = menu_area(canvas);
    menu_draw(&page->menu, canvas, menu, row_text, NULL);
    const int y = menu.y + menu.height + 1;
    if (page->code.text[0])
        draw_title(canvas, (Rect){column.x, y, column.width, 1}, (Style){COLOUR_ACCENT, FILLED},
                   page->code.text);
    draw_wrapped(canvas, (Rect){column.x, y + 2, column.width, 3}, INK(COLOUR_TEXT),
                 page->note.text);
    app->hints = page_hints(canvas, "%s choose|enter select|esc back", canvas->look.up_down);
}

static const ScreenType ACCOUNT = {.handle = handle, .draw = draw};

void account_open(App *app)
{
    AccountPage *page = allocate(1, sizeof *page);
    page->app = app;
    page->menu.count = app->profile->setup.home == HOME_CLUB ? COUNT_OF(CHOICES) : 1;
    app_push(app, &ACCOUNT, page);
}
