#include "ui/window/programdialog.h"

#include "core/formats/import/programoutput.h"
#include "core/model/commandwords.h"
#include "core/model/error.h"
#include "core/model/text.h"
#include "core/report/repeatcommand.h"
#include "core/store/programlist.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/logview.h"
#include "ui/widgets/textlabel.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace clgauge {

ProgramDialog::ProgramDialog(Workspace& workspace, const QString& name, std::optional<Device> device, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_oldName(name)
    , m_device(std::move(device))
    , m_command(new QLineEdit)
    , m_folder(new QLineEdit(QDir::homePath()))
    , m_name(new QLineEdit)
    , m_figure(new QLineEdit)
    , m_lowerIsBetter(new QCheckBox(tr("&Lower is better")))
    , m_sameOutput(new QLineEdit)
    , m_try(new QPushButton(tr("&Try it")))
    , m_finding(new TextLabel)
    , m_problem(new TextLabel(TextRole::Trouble))
    , m_output(new LogView(tr("The program's output")))
{
    setWindowTitle(name.isEmpty() ? tr("Add program") : name);
    auto* column = new QVBoxLayout(this);
    column->addWidget(new TextLabel(TextRole::Body, tr("It is measured like any test, kernel by kernel. It must end by "
                                                       "itself. Its command and output are never shared.")));
    column->addLayout(makeFields());
    column->addWidget(m_problem);
    column->addWidget(m_finding);
    column->addWidget(m_output, 1);
    column->addWidget(makeButtons());
    m_output->setPlaceholderText(tr("Its output will appear here. Click a figure in it to measure that too."));
    for (const UserProgram& added : workspace.catalog().programs()) {
        if (added.name == name)
            fill(added);
    }

    for (const QLineEdit* field : {m_command, m_folder}) {
        connect(field, &QLineEdit::textChanged, this, [this] {
            m_trial.reset();
            m_name->setPlaceholderText(
                program::idPart(QFileInfo(m_command->text().simplified().section(u' ', 0, 0)).fileName(), 32));
            showTrial();
        });
    }
    connect(m_figure, &QLineEdit::textChanged, this, &ProgramDialog::showTrial);
    connect(m_lowerIsBetter, &QCheckBox::toggled, this, &ProgramDialog::showTrial);
    connect(m_output, &QPlainTextEdit::cursorPositionChanged, this, &ProgramDialog::pickFigure);
    connect(m_try, &QPushButton::clicked, this, [this] { m_thread ? void(m_stop.request_stop()) : tryIt(); });
    showTrial();
    resizeWithinScreen(*this, {760, 580});
}

ProgramDialog::~ProgramDialog()
{
    m_stop.request_stop();
    if (m_thread)
        m_thread->wait();
}

QLayout* ProgramDialog::makeFields()
{
    m_command->setPlaceholderText(QStringLiteral("llama-bench -m model.gguf"));
    m_figure->setPlaceholderText(tr("Optional; those of llama-bench and hashcat are found unasked"));
    m_sameOutput->setPlaceholderText(tr("Optional; a file that it writes, or - for what it prints"));
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        askForFolder(this, windowTitle(), [this](const QString& folder) { m_folder->setText(folder); });
    });

    auto* form = new QFormLayout;
    const auto add = [form](const QString& title, QLineEdit* field, QWidget* beside = nullptr) {
        auto* label = new QLabel(title);
        label->setBuddy(field);
        auto* row = new QHBoxLayout;
        row->addWidget(field, 1);
        if (beside)
            row->addWidget(beside);
        form->addRow(label, row);
    };
    add(tr("&Command:"), m_command, m_try);
    add(tr("F&older:"), m_folder, browse);
    add(tr("&Name:"), m_name);
    add(tr("&Figure:"), m_figure, m_lowerIsBetter);
    add(tr("&Same output:"), m_sameOutput);
    return form;
}

QWidget* ProgramDialog::makeButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_add = buttons->addButton(m_oldName.isEmpty() ? tr("&Add") : tr("S&ave"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (!m_oldName.isEmpty()) {
        connect(buttons->addButton(tr("&Remove"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this, [this] {
            if (reportingErrors(this, [this] { m_workspace.removeProgram(m_oldName); }))
                reject();
        });
    }
    return buttons;
}

void ProgramDialog::fill(const UserProgram& added)
{
    QStringList words;
    std::ranges::transform(added.command, std::back_inserter(words), shellWord);
    m_command->setText(words.join(u' '));
    m_folder->setText(added.folder);
    m_name->setText(added.name);
    m_figure->setText(added.figurePattern);
    m_lowerIsBetter->setChecked(added.isLowerBetter);
    m_sameOutput->setText(added.checkedOutput);
}

UserProgram ProgramDialog::entered() const
{
    const QString name = m_name->text().trimmed();
    QString folder = m_folder->text().trimmed();
    if (folder == u"~" || folder.startsWith(u"~/"))
        folder.replace(0, 1, QDir::homePath());
    return ProgramList::checked({name.isEmpty() ? m_name->placeholderText() : name, commandWordsOf(m_command->text()),
                                 folder, m_figure->text(), m_lowerIsBetter->isChecked(), m_sameOutput->text().trimmed(),
                                 m_trial ? m_trial->ran.seconds : 0});
}

void ProgramDialog::tryIt()
try {
    m_stop = {};
    const ProgramStarter starter{entered(), m_device.value(), defaultProgramLimit, m_stop.get_token(),
                                 [](const SensorSample&) {}};
    m_thread.reset(QThread::create([this, starter] {
        QMetaObject::invokeMethod(this, [this, start = starter.start(Tracing::Times)] {
            m_thread->wait();
            m_thread.reset();
            m_trial = start.wasStopped() ? std::nullopt : std::optional(start);
            const QSignalBlocker quiet(m_output);
            m_output->setPlainText(
                printable(QString(start.ran.errors + u'\n' + start.ran.output).replace(u'\r', u'\n')).trimmed());
            m_output->moveCursor(QTextCursor::End);
            showTrial();
        });
    }));
    m_thread->start();
    showTrial();
} catch (const Error& error) {
    showProblem(error.message());
}

void ProgramDialog::showTrial()
try {
    const bool isTrying = m_thread != nullptr;
    const bool hasCommand = !m_command->text().trimmed().isEmpty();
    m_command->setReadOnly(isTrying);
    m_folder->setReadOnly(isTrying);
    m_try->setText(isTrying ? tr("Stop") : tr("&Try it"));
    m_try->setEnabled(m_device && hasCommand);
    m_add->setEnabled(!isTrying && hasCommand);
    (m_trial || !m_device ? m_add : m_try)->setDefault(true);
    m_lowerIsBetter->setEnabled(!m_figure->text().isEmpty());
    showProblem({});
    m_finding->setText(isTrying && m_device ? tr("Running on %1…").arg(oneLine(m_device->title())) : QString());
    if (!m_trial || !m_device || isTrying)
        return;

    UserProgram added = entered();
    added.checkedOutput.clear();
    const ProgramPass pass = ProgramPass::of({added, *m_device}, *m_trial, *m_trial);
    if (pass.time.status() != Status::Ok)
        return showProblem(pass.time.note().translated());
    QStringList kernels;
    QStringList figures;
    for (const TestResult& row : pass.followers) {
        const auto value = row.value();
        (row.kernel ? kernels : figures) << oneLine(row.title, 60) + u' '
                                                + (value ? formatValue(*value, row.unit) : QStringLiteral("–"));
    }
    const QString took = tr("It ran on %1, and took %2.")
                             .arg(oneLine(m_device->title()), formatValue(m_trial->ran.seconds, Unit::seconds()));
    m_finding->setText(joined(
        {took, pass.time.program.value_or(ProgramRecord{}).remark.translated(),
         kernels.isEmpty() ? QString()
                           : tr("Kernels: %1. The longest: %2.").arg(kernels.size()).arg(kernels.mid(0, 3).join(u", ")),
         figures.isEmpty() ? QString() : tr("Figures: %1.").arg(figures.mid(0, 6).join(u", "))},
        "\n"));
} catch (const Error& error) {
    showProblem(error.message());
}

void ProgramDialog::pickFigure()
{
    const QTextCursor cursor = m_output->textCursor();
    if (const QString pattern = figurePatternAt(m_output->toPlainText(), cursor.position());
        !pattern.isEmpty() && !cursor.hasSelection())
        m_figure->setText(pattern);
}

void ProgramDialog::showProblem(const QString& problem)
{
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
}

void ProgramDialog::accept()
try {
    const UserProgram added = entered();
    if (added.name != m_oldName && m_workspace.catalog().find(program::timeId(added.name)))
        throw Error(tr("There is a program \"%1\" already. Choose another name.").arg(added.name));
    if (!m_trial && m_device && m_oldName.isEmpty())
        return tryIt();
    m_workspace.addProgram(added);
    if (!m_oldName.isEmpty() && added.name != m_oldName)
        m_workspace.removeProgram(m_oldName);
    QDialog::accept();
} catch (const Error& error) {
    showProblem(error.message());
}

} // namespace clgauge
