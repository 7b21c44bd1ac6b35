#include "ui/share/shareform.h"

#include "ui/widgets/textlabel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace clgauge {

ShareForm::ShareForm(const ShareSubject& subject)
    : m_destination(new QComboBox(this))
    , m_hint(new TextLabel(TextRole::Quiet))
    , m_language(new QComboBox(this))
    , m_title(new QLineEdit(this))
    , m_chart(new QComboBox(this))
    , m_rows(new QComboBox(this))
    , m_chosenRows(new QListWidget(this))
    , m_width(new QSpinBox(this))
    , m_dark(new QCheckBox(tr("Dar&k background"), this))
{
    const ShareSettings start = ShareSettings::remembered();
    for (const Destination& destination : destinations())
        m_destination->addItem(QCoreApplication::translate("Destination", destination.title));
    m_destination->setCurrentIndex(static_cast<int>(start.destination));
    for (const Language language : everyValueOf<Language>())
        m_language->addItem(nativeName(language));
    m_language->setCurrentIndex(static_cast<int>(everyValueOf<Language>().indexOf(start.language)));
    m_title->setPlaceholderText(tr("Optional"));
    m_title->setMaxLength(200);
    m_chart->addItems({tr("Changes"), tr("Values")});
    m_chart->setCurrentIndex(static_cast<int>(subject.chart));
    m_rows->addItems({tr("Best widths and changes"), tr("All rows"), tr("Chosen rows")});
    m_rows->setCurrentIndex(start.picture.rows.kind);
    m_chosenRows->setAccessibleName(tr("Chosen rows"));
    m_width->setRange(PictureOptions::minWidth, PictureOptions::maxWidth);
    m_width->setSingleStep(20);
    m_width->setSuffix(tr(" pixels"));
    m_width->setValue(start.picture.width);
    m_dark->setChecked(start.picture.dark);
    const Report report = subject.publicReport();
    listRows(report, subject.selectedRows);
    layOut(report);
    showDependents();

    connect(m_destination, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_width->setValue(destinations()[index].width); });
    for (const QComboBox* box : {m_destination, m_language, m_chart, m_rows})
        connect(box, &QComboBox::currentIndexChanged, this, &ShareForm::changed);
    connect(m_title, &QLineEdit::textChanged, this, &ShareForm::changed);
    connect(m_chosenRows, &QListWidget::itemChanged, this, &ShareForm::changed);
    connect(m_width, &QSpinBox::valueChanged, this, &ShareForm::changed);
    connect(m_dark, &QCheckBox::toggled, this, &ShareForm::changed);
    connect(this, &ShareForm::changed, this, &ShareForm::showDependents);
}

void ShareForm::layOut(const Report& report)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    const auto add = [&](const QString& title, QWidget* field, bool applies = true) {
        field->setAccessibleName(QString(title).remove(u'&'));
        field->setVisible(applies);
        if (!applies)
            return;
        auto* label = new QLabel(title);
        label->setBuddy(field);
        column->addSpacing(column->isEmpty() ? 0 : 8);
        column->addWidget(label);
        column->addWidget(field);
    };
    add(tr("&Destination"), m_destination);
    column->addWidget(m_hint);
    add(tr("La&nguage"), m_language);
    add(tr("Tit&le"), m_title);
    add(tr("Ch&art"), m_chart, report.isComparison());
    add(tr("&Rows"), m_rows, !report.history);
    column->addWidget(m_chosenRows, 1000);
    add(tr("Picture's &width"), m_width);
    column->addSpacing(8);
    column->addWidget(m_dark);
    column->addStretch(1);
}

void ShareForm::listRows(const Report& report, const QStringList& selected)
{
    const auto add = [&](const QString& id, const QString& title, bool isByDefault) {
        const bool isTicked = selected.size() > 1 ? selected.contains(id) : isByDefault;
        auto* item = new QListWidgetItem(title, m_chosenRows);
        item->setData(Qt::UserRole, id);
        item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    };

    for (const ReportRow& row : report.rows)
        add(row.id, row.title, row.isBestWidth || row.isNotable());
    for (const ReportSweep& sweep : report.sweeps)
        add(sweep.id, sweep.title, true);
}

void ShareForm::showDependents()
{
    m_hint->setText(QCoreApplication::translate("Destination", destinations()[m_destination->currentIndex()].hint));
    m_chosenRows->setVisible(m_rows->currentIndex() == RowChoice::Chosen);
}

ShareSettings ShareForm::settings() const
{
    ShareSettings settings{m_destination->currentIndex(), everyValueOf<Language>().at(m_language->currentIndex())};
    settings.picture.rows.kind = static_cast<RowChoice::Kind>(m_rows->currentIndex());
    for (int i = 0; i < m_chosenRows->count(); ++i) {
        if (m_chosenRows->item(i)->checkState() == Qt::Checked)
            settings.picture.rows.ids << m_chosenRows->item(i)->data(Qt::UserRole).toString();
    }
    settings.picture.dark = m_dark->isChecked();
    settings.picture.title = m_title->text().trimmed();
    settings.picture.width = m_width->value();
    settings.picture.chart = static_cast<ChartKind>(m_chart->currentIndex());
    return settings;
}

} // namespace clgauge
