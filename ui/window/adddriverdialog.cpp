#include "ui/window/adddriverdialog.h"

#include "core/model/error.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/textlabel.h"
#include "ui/workspace/workspace.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace clgauge {

AddDriverDialog::AddDriverDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_path(new QLineEdit)
    , m_name(new QLineEdit)
    , m_variables(new QPlainTextEdit)
    , m_problem(new TextLabel(TextRole::Trouble))
{
    setWindowTitle(tr("Add driver"));
    m_path->setPlaceholderText(tr("An .icd file, a Vulkan manifest, a library or an install prefix"));
    m_name->setPlaceholderText(tr("Optional; shown in place of its version"));
    m_variables->setPlaceholderText(tr("Optional; one NAME=VALUE a line, such as RUSTICL_ENABLE=radeonsi"));
    m_variables->setTabChangesFocus(true);
    m_variables->setFixedHeight(5 * fontMetrics().lineSpacing());

    auto* place = new QHBoxLayout;
    place->addWidget(m_path, 1);
    for (const bool forFolder : {false, true}) {
        auto* button = new QPushButton(forFolder ? tr("F&older…") : tr("&File…"));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, forFolder] { browse(forFolder); });
        place->addWidget(button);
    }
    auto* placeLabel = new QLabel(tr("&Driver:"));
    placeLabel->setBuddy(m_path);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* add = buttons->addButton(tr("&Add"), QDialogButtonBox::AcceptRole);
    add->setEnabled(false);
    connect(m_path, &QLineEdit::textChanged, add,
            [add](const QString& path) { add->setEnabled(!path.trimmed().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(new TextLabel(TextRole::Body, tr("Measure a second driver beside the installed one, pass by pass. "
                                                  "Nothing is installed, and other programs do not see it.")));
    form->addRow(placeLabel, place);
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("&Variables:"), m_variables);
    form->addRow(m_problem);
    form->addRow(buttons);
    add->setDefault(true); // Only now that it is in the dialog.
    resize(620, sizeHint().height());
}

void AddDriverDialog::browse(bool forFolder)
{
    auto* dialog = new QFileDialog(this, windowTitle(), m_path->text(),
                                   forFolder ? QString() : tr("Drivers (*.icd *.json *.so *.so.*)"));
    dialog->setFileMode(forFolder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, m_path, &QLineEdit::setText);
    openOnce(dialog);
}

void AddDriverDialog::accept()
{
    AddedDriver driver{m_path->text().trimmed(), m_name->text().trimmed()};
    if (driver.path.startsWith(u"~/"))
        driver.path.replace(0, 1, QDir::homePath());
    try {
        for (const QString& line : m_variables->toPlainText().split(u'\n')) {
            if (!line.trimmed().isEmpty())
                driver.setVariable(line);
        }
        m_workspace.addDriver(driver);
    } catch (const Error& error) {
        m_problem->setText(error.message());
        return;
    }
    QDialog::accept();
}

} // namespace clgauge
