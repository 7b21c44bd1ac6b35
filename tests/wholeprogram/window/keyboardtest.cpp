#include "core/language/language.h"
#include "tests/faults/faults.h"
#include "tests/support/madeupsuite.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/window/user.h"

#include <QAccessible>
#include <QDialog>
#include <QLabel>
#include <QMenuBar>

using namespace clgauge;
using namespace clgauge::test;

class KeyboardTest : public QObject
{
    Q_OBJECT

    Vendors m_vendors;
    QProcessEnvironment m_environment;

    static QString nameOf(QWidget* widget)
    {
        return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
    }

    // Goes once round with Tab. Each stop must have a name, and look different for having the focus.
    static QStringList flawsOfTabStops(QWidget& window)
    {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            return {"Not active"};
        QStringList flaws;
        QSet<QWidget*> seen;
        for (QTest::keyClick(&window, Qt::Key_Tab); !seen.contains(QApplication::focusWidget());) {
            QWidget* stop = QApplication::focusWidget();
            seen << stop;
            const QPixmap focused = stop->grab();
            QTest::keyClick(stop, Qt::Key_Tab);
            const QString description = stop->metaObject()->className() + (u' ' + nameOf(stop));
            if (QApplication::focusWidget() == stop)
                flaws << "Keeps Tab: " + description;
            else if (stop->grab().toImage() == focused.toImage())
                flaws << "Shows no focus: " + description;
            if (nameOf(stop).isEmpty())
                flaws << "Has no name: " + description;
        }
        return seen.size() < 3 ? flaws << "Too few stops" : flaws;
    }

    static QStringList sharedMnemonics(const QStringList& texts)
    {
        QMultiMap<QKeySequence, QString> byKey;
        for (const QString& text : texts)
            byKey.insert(QKeySequence::mnemonic(text), text);
        QStringList clashes;
        for (const QKeySequence& key : byKey.uniqueKeys()) {
            if (!key.isEmpty() && byKey.count(key) > 1)
                clashes << byKey.values(key).join(" / ");
        }
        return clashes;
    }

    static QStringList textsOf(const QList<QAction*>& actions)
    {
        QStringList texts;
        for (const QAction* action : actions)
            texts << action->text();
        return texts;
    }

    static QStringList visibleTexts(const QWidget& window)
    {
        const auto* bar = window.findChild<QMenuBar*>();
        QStringList texts = bar ? textsOf(bar->actions()) : QStringList();
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->window() == &window && !widget->inherits("QToolButton"))
                texts << widget->property("text").toString();
        }
        return texts;
    }

    // Each page, then each dialog.
    static QStringList onEveryScreen(User& user, const std::function<QStringList(QWidget&)>& findFlaws)
    {
        const QList<Run> runs = madeUpUpdate();
        user.library().add(runs);
        user.sidebar.select({runs.last().id});
        QStringList flaws;
        for (const Pages::Page page :
             {Pages::RunTab, Pages::ResultTab, Pages::DeviceTab, Pages::HistoryTab, Pages::CompareTab}) {
            user.pages.setCurrentIndex(page);
            QApplication::processEvents();
            flaws << findFlaws(user.window);
        }
        for (const char* text : {"&Share…", "&Import…", "&Add driver…", "&Check drivers…", "&Manual"}) {
            user.trigger(QCoreApplication::translate("Window", text).remove(u'&'));
            const std::unique_ptr<QDialog> dialog(user.window.findChild<QDialog*>());
            flaws << findFlaws(*dialog);
        }
        flaws.removeDuplicates();
        return flaws;
    }

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_vendors.addPocl();
        m_environment = m_vendors.environment();
        installTranslations();
    }

    void init() { startAfresh(m_environment); }

    void everyTabStopHasANameAndShowsItsFocus()
    {
        User user;
        const QStringList flaws = onEveryScreen(user, flawsOfTabStops);
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join(u'\n')));
    }

    void aBannerIsOneTabAwayAndLeadsToTheRows()
    {
        User user;
        QVERIFY(QTest::qWaitForWindowActive(&user.window));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QCOMPARE(nameOf(QApplication::focusWidget()), "Open the example");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCOMPARE(nameOf(QApplication::focusWidget()), "Chart of the results");
    }

    void noTwoControlsShareAMnemonic()
    {
        QStringList clashes;
        for (const Language language : everyValueOf<Language>()) {
            const ScopedLanguage scope(language);
            User user;
            for (const QMenu* menu : user.window.findChildren<QMenu*>())
                clashes << sharedMnemonics(textsOf(menu->actions()));
            clashes << onEveryScreen(user, [](const QWidget& window) { return sharedMnemonics(visibleTexts(window)); });
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join(u'\n')));
    }
};

CLGAUGE_TEST(KeyboardTest)

#include "keyboardtest.moc"
