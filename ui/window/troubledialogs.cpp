#include "ui/window/troubledialogs.h"

#include "core/diagnosis/bugreport.h"
#include "core/diagnosis/doctor.h"
#include "core/reproducer/cprogram.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/textdialog.h"
#include "ui/window/texts.h"

#include <QDesktopServices>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>
#include <QUrl>

namespace clgauge {
namespace {

void askWhereToSave(const BugReport& report, TextDialog* parent)
{
    askForFolder(parent, WindowText::tr("Where to make the report's folder"), [=](const QString& folder) {
        parent->setIntroduction(WindowText::tr("Saved in %1. Paste this text into your report, and attach %2.")
                                    .arg(report.saveIn(folder), report.archiveName()));
    });
}

void askWhatToSave(const BugReport& report, TextDialog* parent)
{
    if (report.withheld.isEmpty())
        return askWhereToSave(report, parent);
    QStringList lines;
    for (const auto& [name, content] : report.withheld.asKeyValueRange())
        lines << name + ", " + QLocale().formattedDataSize(content.size(), 0);
    auto* question = new QMessageBox(
        QMessageBox::Question, WindowText::tr("Bug report"),
        WindowText::tr("The driver's developers will need these files of your program. They may be private work.")
            + "\n\n" + lines.join(u'\n'),
        QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, parent);
    question->setTextFormat(Qt::PlainText);
    question->button(QMessageBox::Yes)->setText(WindowText::tr("&Include them"));
    question->button(QMessageBox::No)->setText(WindowText::tr("&Leave them out"));
    question->setDefaultButton(QMessageBox::No);
    QObject::connect(question, &QDialog::finished, parent, [agreed = report, parent](int answer) mutable {
        if (answer == QMessageBox::Yes)
            agreed.include();
        if (answer == QMessageBox::Yes || answer == QMessageBox::No)
            askWhereToSave(agreed, parent);
    });
    openOnce(question);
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
        const QString contents = report.files.contains(reproducer::fileName)
                                     ? WindowText::tr("Saving makes one .zip to attach, with the runs, the system, the "
                                                      "code and a program that repeats the test.")
                                     : WindowText::tr("Saving makes one .zip to attach, with the runs and the system.");
        auto* dialog = new TextDialog(
            WindowText::tr("Bug report"),
            contents + u' ' + WindowText::tr("It names neither you nor your machine, and clgauge sends nothing."),
            report.markdown(), parent);
        QObject::connect(dialog->addButton(WindowText::tr("Show the &log")), &QPushButton::clicked, dialog,
                         [=] { openOnce(new TextDialog(WindowText::tr("Log"), {}, report.summaryWithLog, dialog)); });
        QObject::connect(dialog->addButton(WindowText::tr("&Save bug report…")), &QPushButton::clicked, dialog,
                         [=] { askWhatToSave(report, dialog); });
        if (!report.tracker.isEmpty()) {
            QPushButton* tracker = dialog->addButton(WindowText::tr("Open the driver's &tracker"));
            tracker->setToolTip(report.tracker);
            QObject::connect(tracker, &QPushButton::clicked, dialog,
                             [=] { QDesktopServices::openUrl(report.tracker); });
        }
        openOnce(dialog);
    });
}

} // namespace clgauge
