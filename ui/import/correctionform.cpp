#include "ui/import/correctionform.h"

#include "core/model/error.h"
#include "core/model/text.h"
#include "ui/import/cardquestion.h"
#include "ui/widgets/textlabel.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace clgauge {
namespace {

QComboBox* editableChoice(QStringList choices)
{
    choices.removeAll(QString());
    choices.removeDuplicates();
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr); // It would turn driver 550 into 550.120.
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(choices);
    return box;
}

} // namespace

CorrectionForm::CorrectionForm(FoundRuns& runs, const Library& library)
    : m_runs(runs)
    , m_whose(new CardQuestion)
    , m_date(new QLineEdit)
    , m_label(new QLineEdit)
    , m_advice(new TextLabel(TextRole::Trouble))
{
    QStringList devices;
    QStringList drivers;
    for (const RunSummary& run : library.runs()) {
        devices << oneLine(run.device.name);
        drivers << oneLine(run.driver.version);
    }
    m_device = editableChoice(devices);
    m_driver = editableChoice(drivers);
    m_date->setPlaceholderText(tr("Year-month-day, if you know it"));

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    const auto add = [&](const QString& title, QWidget* field) {
        field->setAccessibleName(QString(title).remove(u'&'));
        form->addRow(title, field);
    };
    add(tr("Measured on"), m_whose);
    add(tr("&Device"), m_device);
    add(tr("D&river"), m_driver);
    add(tr("Da&te"), m_date);
    add(tr("&Label"), m_label);
    form->addRow(m_advice);

    connect(m_device, &QComboBox::editTextChanged, this,
            [this](const QString& text) { correct([&](Corrections& its) { its.device = text.simplified(); }); });
    connect(m_driver, &QComboBox::editTextChanged, this,
            [this](const QString& text) { correct([&](Corrections& its) { its.driver = text.simplified(); }); });
    connect(m_label, &QLineEdit::textChanged, this,
            [this](const QString& text) { correct([&](Corrections& its) { its.label = text.simplified(); }); });
    connect(m_whose, &CardQuestion::answered, this, &CorrectionForm::takeCard);
    connect(m_date, &QLineEdit::textChanged, this, &CorrectionForm::takeDate);
    m_whose->setCards(library.cards());
    setRows({});
}

void CorrectionForm::setCards(const Cards& cards)
{
    m_whose->setCards(cards);
    showAdvice();
}

void CorrectionForm::setRows(const QList<int>& rows)
{
    // Filling the fields must not count as correcting.
    m_rows.clear();
    const auto fill = [&](QLineEdit* field, const std::function<QString(const Run&)>& textOf) {
        QSet<QString> texts;
        for (const int row : rows)
            texts << oneLine(textOf(m_runs.runs()[row].corrected()));
        field->setText(texts.size() == 1 ? *texts.begin() : QString());
        field->setCursorPosition(0);
    };
    fill(m_device->lineEdit(), [](const Run& run) { return run.device.name; });
    fill(m_driver->lineEdit(),
         [](const Run& run) { return run.driver.name.isEmpty() ? run.driver.version : run.driver.name; });
    fill(m_date, [](const Run& run) { return run.created.toLocalTime().date().toString(Qt::ISODate); });
    fill(m_label, [](const Run& run) { return run.label; });
    m_rows = rows;
    setEnabled(!rows.isEmpty());
    showAdvice();
}

void CorrectionForm::focusDriver()
{
    m_driver->setFocus();
}

void CorrectionForm::correct(const std::function<void(Corrections&)>& change)
{
    for (const int row : std::as_const(m_rows))
        m_runs.correct(row, change);
    showAdvice();
}

void CorrectionForm::takeDate(const QString& text)
{
    QDateTime date;
    try {
        m_dateError.clear();
        date = Corrections::dateFrom(text);
    } catch (const Error& error) {
        m_dateError = error.message();
    }
    correct([&](Corrections& its) { its.date = date; });
    emit validityChanged();
}

void CorrectionForm::takeCard()
{
    for (const int row : std::as_const(m_rows)) {
        const CardKey key = m_whose->keyFor(m_runs.runs()[row].corrected());
        m_runs.correct(row, [&](Corrections& its) { its.card = key; });
    }
}

void CorrectionForm::showAdvice()
{
    QList<Run> runs;
    for (const int row : std::as_const(m_rows))
        runs << m_runs.runs()[row].corrected();
    m_whose->showAnswerFor(runs);
    QString advice = m_dateError;
    for (const Run& run : std::as_const(runs)) {
        if (advice.isEmpty() && run.driver.version.isEmpty())
            advice = tr("This output of %1 names no driver. Which one was it?").arg(oneLine(run.tool.name));
    }
    m_advice->setText(advice);
}

} // namespace clgauge
