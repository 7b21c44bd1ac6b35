#include "ui/share/shareform.h"

#include "core/model/metricid.h"
#include "ui/charts/pictures/chartfolder.h"
#include "ui/share/rowpicker.h"
#include "ui/widgets/textlabel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace clgauge {

namespace {

// The entries of the box for the picture.
enum PictureEntry { CardEntry, FullEntry, ValuesEntry, OneChartEntry };

bool namesAProgram(const Report& report)
{
    const auto isOfProgram = [](const QString& id) { return !program::nameOf(id).isEmpty(); };
    if (const auto* results = report.as<Results>())
        return std::ranges::any_of(results->tests, isOfProgram, &ReportRow::id);
    if (const auto* map = report.as<HeatMapBody>())
        return std::ranges::any_of(map->changed.rows + map->rest, isOfProgram, &MatrixRow::id);
    return report.as<HistoryBody>() && isOfProgram(report.as<HistoryBody>()->testId);
}

} // namespace

ShareForm::ShareForm(Exporter& exporter)
    : m_exporter(exporter)
    , m_destination(new QComboBox(this))
    , m_hint(new TextLabel(TextRole::Quiet))
    , m_language(new QComboBox(this))
    , m_title(new QLineEdit(this))
    , m_pictureKind(new QComboBox(this))
    , m_chart(new QComboBox(this))
    , m_rows(new QComboBox(this))
    , m_chosenRows(new RowPicker(this))
    , m_width(new QSpinBox(this))
    , m_dark(new QCheckBox(tr("Dar&k background"), this))
    , m_programNames(new QCheckBox(tr("Names of progra&ms and kernels"), this))
{
    const ShareSettings start = exporter.subject().startingSettings();
    for (const Destination& destination : destinations())
        m_destination->addItem(QCoreApplication::translate("Share", destination.title));
    m_destination->setCurrentIndex(static_cast<int>(start.destination));
    for (const Language language : everyValueOf<Language>())
        m_language->addItem(nativeName(language));
    m_language->setCurrentIndex(static_cast<int>(everyValueOf<Language>().indexOf(start.language)));
    m_title->setPlaceholderText(tr("Optional"));
    m_title->setMaxLength(200);
    m_chart->setAccessibleName(tr("Test"));
    m_chart->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_width->setRange(PictureOptions::minWidth, PictureOptions::maxWidth);
    m_width->setSingleStep(20);
    m_width->setSuffix(tr(" pixels"));
    m_width->setValue(start.picture.width);
    m_dark->setChecked(start.picture.dark);
    const Report& report = exporter.report(start.language);
    offerPictures(report, start.picture);
    offerRows(report, start.picture.rows.kind);
    m_programNames->setChecked(true);
    m_programNames->setVisible(namesAProgram(report));
    layOut();
    showDependents();

    connect(m_destination, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_width->setValue(destinations()[index].width); });
    connect(m_rows, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (m_rows->currentData() == RowChoice::Chosen && m_chosenRows->isEmpty())
            listRows();
        // A card would not show them.
        if (index > 0 && m_pictureKind->currentIndex() == CardEntry)
            m_pictureKind->setCurrentIndex(FullEntry);
    });
    for (const QComboBox* box : {m_destination, m_language, m_pictureKind, m_chart, m_rows})
        connect(box, &QComboBox::currentIndexChanged, this, &ShareForm::changed);
    connect(m_title, &QLineEdit::textChanged, this, &ShareForm::changed);
    connect(m_chosenRows, &RowPicker::changed, this, &ShareForm::changed);
    connect(m_width, &QSpinBox::valueChanged, this, &ShareForm::changed);
    connect(m_programNames, &QCheckBox::toggled, this, [this](bool areShown) {
        m_exporter.hideProgramNames(!areShown);
        if (m_chart->count() > 0)
            listCharts({});
        if (!m_chosenRows->isEmpty()) {
            m_chosenRows->clear();
            listRows();
        }
        emit changed();
    });
    connect(m_dark, &QCheckBox::toggled, this, &ShareForm::changed);
    connect(this, &ShareForm::changed, this, &ShareForm::showDependents);
}

void ShareForm::layOut()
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
    add(tr("&Picture"), m_pictureKind);
    column->addWidget(m_chart);
    add(tr("&Rows"), m_rows, m_rows->count() > 0);
    column->addWidget(m_chosenRows, 1000);
    add(tr("Picture's &width"), m_width);
    column->addSpacing(8);
    column->addWidget(m_dark);
    column->addWidget(m_programNames);
    column->addStretch(1);
}

void ShareForm::offerPictures(const Report& report, const PictureOptions& start)
{
    m_pictureKind->addItems({tr("Card"), tr("Full picture")});
    const bool hasValues = report.as<Results>() && report.as<Results>()->runs.size() > 1;
    if (hasValues) {
        m_pictureKind->addItem(tr("A chart for each test"));
        listCharts(start.chartId);
    }
    if (m_chart->count() > 0)
        m_pictureKind->addItem(tr("One test's chart"));
    if (start.layout == PictureLayout::OneChart && m_chart->count() > 0)
        m_pictureKind->setCurrentIndex(OneChartEntry);
    if (start.layout == PictureLayout::Full)
        m_pictureKind->setCurrentIndex(start.chart == ChartKind::Values && hasValues ? ValuesEntry : FullEntry);
}

void ShareForm::offerRows(const Report& report, RowChoice::Kind start)
{
    for (const auto& [name, kind] : choicesFor(report))
        m_rows->addItem(name, kind);
    m_rows->setCurrentIndex(std::max(0, m_rows->findData(start)));
}

void ShareForm::listCharts(const QString& currentId)
{
    const Report& report = m_exporter.report(interfaceLanguage());
    QList<Row> rows = chartedRows(report, {RowChoice::Best});
    if (const Row current = report.as<Results>()->find(currentId); current && !rows.contains(current))
        rows.prepend(current);
    m_chart->clear();
    for (const Row& row : std::as_const(rows))
        m_chart->addItem(row->title, row->id);
    m_chart->setCurrentIndex(std::max(0, m_chart->findData(currentId)));
}

void ShareForm::listRows()
{
    const Report& report = m_exporter.report(interfaceLanguage());
    const QStringList& selected = m_exporter.subject().selectedRows;
    const auto add = [&](const QString& id, const QString& title, bool isByDefault) {
        m_chosenRows->add(id, title, selected.size() > 1 ? metric::isWithinAny(id, selected) : isByDefault);
    };

    const Report all = narrowed(report, {RowChoice::All});
    for (const RowGroup& group : all.as<Results>()->groups)
        add(group.row->id, group.title, group.row->isSweep || group.row->isBestWidth || group.row->isNotable());
}

void ShareForm::showDependents()
{
    m_hint->setText(QCoreApplication::translate("Share", destinations()[m_destination->currentIndex()].hint));
    const bool isOneChart = m_pictureKind->currentIndex() == OneChartEntry;
    m_chart->setVisible(isOneChart);
    m_rows->setEnabled(!isOneChart);
    m_chosenRows->setVisible(!isOneChart && m_rows->currentData() == RowChoice::Chosen);
}

ShareSettings ShareForm::settings() const
{
    ShareSettings settings{m_destination->currentIndex(), everyValueOf<Language>().at(m_language->currentIndex())};
    settings.picture.rows.kind = static_cast<RowChoice::Kind>(m_rows->currentData().toInt());
    settings.picture.rows.ids = m_chosenRows->tickedIds();
    settings.picture.dark = m_dark->isChecked();
    settings.picture.title = m_title->text().trimmed();
    settings.picture.width = m_width->value();
    settings.picture.chart = m_pictureKind->currentIndex() == ValuesEntry ? ChartKind::Values : ChartKind::Change;
    settings.picture.layout = m_pictureKind->currentIndex() == CardEntry ? PictureLayout::Card : PictureLayout::Full;
    if (m_pictureKind->currentIndex() == OneChartEntry) {
        settings.picture.layout = PictureLayout::OneChart;
        settings.picture.chartId = m_chart->currentData().toString();
        settings.picture.rows = {RowChoice::Chosen, {settings.picture.chartId}};
    }
    return settings;
}

} // namespace clgauge
