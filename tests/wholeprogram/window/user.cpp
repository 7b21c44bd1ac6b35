#include "tests/wholeprogram/window/user.h"

#include "core/model/error.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDir>
#include <QSettings>
#include <QTest>
#include <QTimer>
#include <QToolBar>

namespace clgauge::test {
namespace {

[[noreturn]] void giveUp(const QString& reason)
{
    qWarning().noquote() << reason; // Qt Test does not print what an exception says.
    throw Error(reason);
}

void waitFor(const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, 240'000))
        giveUp("The window did not get there in time.");
}

void collectTitles(const QAbstractItemModel& model, const QModelIndex& parent, QStringList& titles)
{
    for (int row = 0; row < model.rowCount(parent); ++row) {
        titles << model.index(row, 0, parent).data().toString();
        collectTitles(model, model.index(row, 0, parent), titles);
    }
}

} // namespace

User::User()
{
    // Other tests keep the host busy.
    auto* impatience = new QTimer(&window);
    impatience->callOnTimeout([this] {
        if (QAbstractButton* button = findButton("Measure anyway"); button && !isPatient)
            button->click();
    });
    impatience->start(100);
    new QAbstractItemModelTester(sidebar.model(), &window);
    window.show();
    waitFor([this] { return window.workspace().isSettled() && window.workspace().survey().isFinished(); });
}

QAbstractButton* User::findButton(const QString& text) const
{
    for (auto* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && button->text().remove(u'&') == text)
            return button;
    }
    return nullptr;
}

void User::press(const QString& buttonText) const
{
    QApplication::processEvents();
    QAbstractButton* button = findButton(buttonText);
    if (!button)
        giveUp("There is no button to press: " + buttonText);
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
}

void User::trigger(const QString& actionText)
{
    for (auto* action : window.findChildren<QAction*>()) {
        if (action->isEnabled() && action->text().remove(u'&') == actionText)
            return action->trigger();
    }
    giveUp("There is no action to trigger: " + actionText);
}

bool User::sees(const QString& text) const
{
    QApplication::processEvents();
    return std::ranges::any_of(window.findChildren<QWidget*>(), [&](const QWidget* widget) {
        return widget->isVisible()
               && (widget->property("text").toString() + widget->property("plainText").toString()).contains(text);
    });
}

void User::tickOnly(const QStringList& rowIds)
{
    pages.setCurrentIndex(Pages::RunTab);
    press("None");
    for (const QModelIndex& row : tests.tests().allRows()) {
        if (!rowIds.contains(row.data(TestTreeModel::IdRole).toString()))
            continue;
        tests.scrollTo(row);
        const QRect cell = tests.visualRect(row);
        QTest::mouseClick(tests.viewport(), Qt::LeftButton, {}, {cell.left() + 10, cell.center().y()});
    }
}

void User::choosePreset(Preset preset)
{
    window.findChild<QToolBar*>()->findChild<QComboBox*>()->setCurrentIndex(static_cast<int>(preset));
}

void User::waitUntilMeasured()
{
    waitFor([this] { return window.findChild<QToolBar*>()->findChild<QComboBox*>()->isEnabled(); });
}

QStringList User::titlesIn(const QTreeView& view)
{
    QStringList titles;
    collectTitles(*view.model(), {}, titles);
    return titles;
}

void useEnvironment(const QProcessEnvironment& environment)
{
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys())
        qunsetenv(qPrintable(name));
    for (const QString& name : environment.keys())
        qputenv(qPrintable(name), environment.value(name).toUtf8());
}

void startAfresh(const QProcessEnvironment& environment)
{
    useEnvironment(environment);
    QCoreApplication::setOrganizationName("clgauge");
    QSettings().clear();
    QDir(RunStore().folder()).removeRecursively();
}

} // namespace clgauge::test
