#include "ui/window/troubledialogs.h"

#include "core/diagnosis/bugreport.h"
#include "core/diagnosis/doctor.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/textdialog.h"
#include "ui/window/texts.h"

#include <QPushButton>

namespace clgauge {
namespace {

void askWhereToSave(const BugReport& report, TextDialog* parent)
{
    askForFolder(parent, WindowText::tr("Where to make the report's folder"), [=](const QString& folder) {
        parent->setIntroduction(WindowText::tr("Saved in %1. Paste summary.txt into your report, and attach the rest.")
                                    .arg(report.saveIn(folder)));
    });
}

} // namespace

void openDoctor(Workspace& workspace, QWidget* parent)
{
    auto* dialog = new TextDialog(WindowText::tr("Check drivers"),
                                  WindowText::tr("Each driver is loaded alone, and then all together, as other "
                                                 "programs load them. This text is safe to post."),
                                  {}, parent);
    const auto update = [dialog, &workspace] {
        const Library& library = workspace.library();
        dialog->setText(workspace.survey().isFinished()
                            ? doctorText(workspace.survey().listings(),
                                         workspace.findings() + diagnose(StoreContents{{}, library.damagedFiles()}))
                            : WindowText::tr("Asking the drivers…"));
    };
    QObject::connect(&workspace, &Workspace::changed, dialog, update);
    QObject::connect(dialog->addButton(WindowText::tr("Check &again")), &QPushButton::clicked, &workspace,
                     &Workspace::refreshDrivers);
    update();
    openOnce(dialog);
}

void openBugReport(const Run& run, const QString& testId, const std::optional<Run>& before, const Catalog& catalog,
                   QWidget* parent)
{
    reportingErrors(parent, [&] {
        const BugReport report = BugReport::of(run, testId, catalog, before);
        auto* dialog = new TextDialog(
            WindowText::tr("Bug report"),
            WindowText::tr("The saved report adds the runs, the capabilities, the system, the generated code "
                           "and a program that repeats the test. It names neither you nor your machine."),
            report.summaryWithLog, parent);
        QObject::connect(dialog->addButton(WindowText::tr("&Save bug report…")), &QPushButton::clicked, dialog,
                         [=] { askWhereToSave(report, dialog); });
        openOnce(dialog);
    });
}

} // namespace clgauge
