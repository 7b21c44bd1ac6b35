#include "ui/window/menus.h"

#include "core/language/language.h"
#include "core/platform/desktop/menuentry.h"
#include "core/report/wording.h"
#include "ui/sidebar/sidebaractions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/chipbutton.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/glyph.h"
#include "ui/widgets/look.h"
#include "ui/window/manualdialog.h"
#include "ui/workspace/preferences.h"

#include <QActionGroup>
#include <QComboBox>
#include <QLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>
#include <QStatusBar>
#include <QToolBar>

namespace clgauge {
namespace {

QAction* newAction(QMainWindow& window, const QString& text, const QList<QKeySequence>& shortcuts = {},
                   const QIcon& icon = {})
{
    auto* action = new QAction(icon, text, &window);
    // Chinese adds its mnemonics in brackets, which a toolbar has no use for.
    action->setIconText(action->iconText().remove(QRegularExpression(R"(\([A-Z]\))")));
    action->setShortcuts(shortcuts);
    return action;
}

void addLanguageMenu(QMainWindow& window, QMenu& parent)
{
    QMenu* menu = parent.addMenu(Menus::tr("&Language"));
    auto* group = new QActionGroup(menu);
    QList<std::optional<Language>> choices{std::nullopt};
    for (const Language language : everyValueOf<Language>())
        choices << language;
    for (const std::optional<Language> choice : std::as_const(choices)) {
        QAction* action =
            menu->addAction(choice ? nativeName(*choice) : Menus::tr("As the &system"), &window, [&window, choice] {
                setChosenLanguage(choice);
                window.statusBar()->showMessage(Menus::tr("The language changes at the next start."), 10'000);
            });
        action->setCheckable(true);
        action->setChecked(choice == chosenLanguage());
        group->addAction(action);
    }
}

void addAppearanceMenu(QMenu& parent)
{
    QMenu* menu = parent.addMenu(Menus::tr("&Appearance"));
    auto* group = new QActionGroup(menu);
    for (const QString& text : {Menus::tr("As the &system"), Menus::tr("&Light"), Menus::tr("&Dark")}) {
        const auto appearance = static_cast<Appearance>(group->actions().size());
        QAction* action = menu->addAction(text, menu, [appearance] { setChosenAppearance(appearance); });
        action->setCheckable(true);
        action->setChecked(appearance == chosenAppearance());
        group->addAction(action);
    }
}

void addMenuEntryAction(QMainWindow& window, QMenu& menu)
{
    QAction* action = menu.addAction(Menus::tr("Show in the desktop's &menu"), &window, [&window](bool isWanted) {
        reportingErrors(&window, [&] {
            window.statusBar()->showMessage(isWanted ? MenuEntry::add() : MenuEntry::remove(), 10'000);
        });
    });
    action->setCheckable(true);
    QObject::connect(&menu, &QMenu::aboutToShow, action, [action] { action->setChecked(MenuEntry::exists()); });
}

void showAbout(QMainWindow& window)
{
    const QStringList paragraphs{
        "clgauge " + Tool::clgauge().version,
        Menus::tr(
            "Benchmarks OpenCL and Vulkan devices, and shows what a driver change made faster, slower or broken."),
        Menus::tr("Free software under the GNU General Public License, version 3 or later. The German, Russian and "
                  "Chinese texts are model-translated.")};
    auto* box = new QMessageBox(QMessageBox::NoIcon, Menus::tr("About clgauge"), paragraphs.join("\n\n"),
                                QMessageBox::Close, &window);
    box->setIconPixmap(window.windowIcon().pixmap(64));
    openOnce(box);
}

void fillPresets(QComboBox& box)
{
    box.setAccessibleName(Menus::tr("Preset"));
    box.setToolTip(
        Menus::tr("Each pass measures every ticked test in a fresh process. Verdicts need five passes or more."));
    for (const Preset preset : everyValueOf<Preset>())
        box.addItem(QStringLiteral("%1 (%2)").arg(displayName(preset), Wording::passes(passesOf(preset))));
    box.setCurrentIndex(static_cast<int>(preferences::preset()));
    QObject::connect(&box, &QComboBox::currentIndexChanged,
                     [](int index) { preferences::setPreset(static_cast<Preset>(index)); });
}

void addToolBar(QMainWindow& window, const Menus& menus)
{
    QToolBar* bar = window.addToolBar(Menus::tr("Toolbar"));
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({16, 16});
    bar->setContentsMargins(look::gap, 2, look::gap, 2);
    bar->layout()->setSpacing(look::tightGap);
    bar->toggleViewAction()->setVisible(false);
    auto* run = new ChipButton;
    run->setDefaultAction(menus.run);
    run->setProminent();
    bar->addWidget(run);
    bar->addWidget(menus.preset);
    bar->addAction(menus.runAll);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addActions({menus.addDriver, menus.import, menus.share});
    for (QAction* action : {menus.runAll, menus.addDriver, menus.import, menus.share})
        bar->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
}

} // namespace

Menus::Menus(QMainWindow& window, const SidebarActions& sidebarActions)
    : import(newAction(window, tr("&Import…"), {QKeySequence::Open}, iconOf(Glyph::Import)))
    , paste(newAction(window, tr("&Paste results"), {QKeySequence::Paste}))
    , share(newAction(window, tr("&Share…"), {QKeySequence::Save}, iconOf(Glyph::Share)))
    , copy(newAction(window, tr("&Copy this view"), {QKeySequence::Copy}))
    , run(newAction(window, tr("&Run"), {Qt::CTRL | Qt::Key_R}, iconOf(Glyph::Run)))
    , runAll(newAction(window, tr("Run a&ll"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}))
    , stop(newAction(window, tr("&Stop"), {Qt::Key_Escape}, iconOf(Glyph::Stop)))
    , refresh(newAction(window, tr("Look for &devices again"), {Qt::Key_F5}))
    , addDriver(newAction(window, tr("&Add driver…"), {}, iconOf(Glyph::Driver)))
    , doctor(newAction(window, tr("&Check drivers…"), {Qt::CTRL | Qt::Key_D}))
    , example(newAction(window, tr("Open the &example")))
    , preset(new QComboBox)
{
    QMenuBar& bar = *window.menuBar();
    QMenu* file = bar.addMenu(tr("&File"));
    file->addActions({import, share});
    file->addSeparator();
    if (MenuEntry::isNeeded())
        addMenuEntryAction(window, *file);
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);

    QMenu* edit = bar.addMenu(tr("&Edit"));
    edit->addActions({copy, paste});
    edit->addSeparator();
    sidebarActions.addTo(*edit);

    QMenu* view = bar.addMenu(tr("&View"));
    for (const QString& title :
         {tr("&Run", "page"), tr("R&esult"), tr("&Compare"), tr("&History"), tr("&Device"), tr("&Stability")})
        pages << view->addAction(title, QKeySequence(QStringLiteral("Ctrl+%1").arg(pages.size() + 1)));
    view->addSeparator();
    addAppearanceMenu(*view);
    addLanguageMenu(window, *view);

    runAll->setToolTip(tr("Measure the ticked tests on every GPU in turn"));
    runAll->setVisible(false);
    QMenu* devices = bar.addMenu(tr("&Devices"));
    devices->addActions({run, runAll, stop});
    devices->addSeparator();
    devices->addActions({refresh, addDriver, doctor});

    QMenu* help = bar.addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), Qt::Key_F1, &window, [&window] { openOnce(new ManualDialog(&window)); });
    help->addAction(example);
    help->addAction(tr("&About clgauge"), &window, [&window] { showAbout(window); });

    fillPresets(*preset);
    addToolBar(window, *this);
}

int Menus::passes() const
{
    return passesOf(static_cast<Preset>(preset->currentIndex()));
}

} // namespace clgauge
