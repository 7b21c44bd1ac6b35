#include "ui/pages/compare/codeview.h"

#include "core/model/text.h"
#include "core/report/codewords.h"
#include "core/store/codeversions.h"
#include "ui/models/cellmodel.h"
#include "ui/pages/tableview.h"
#include "ui/widgets/chipbutton.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/diffhighlighter.h"
#include "ui/widgets/logview.h"
#include "ui/widgets/textlabel.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QStackedWidget>

namespace clgauge {

CodeView::CodeView()
    : m_facts(new CellModel(this))
    , m_sentence(new TextLabel(TextRole::Quiet))
    , m_showFacts(new ChipButton(tr("Facts")))
    , m_showListing(new ChipButton(tr("Listing")))
    , m_save(new QPushButton(tr("Save…")))
    , m_listing(new LogView(tr("Generated code")))
    , m_highlighter(new DiffHighlighter(m_listing))
{
    m_loader.setMaxThreadCount(1);
    m_listing->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_listing->setTabStopDistance(2 * m_listing->fontMetrics().horizontalAdvance(u' '));
    m_save->setToolTip(tr("Write each run's generated code into a folder, binaries too. It is not anonymized."));
    connect(m_save, &QPushButton::clicked, this, &CodeView::askWhereToSave);

    auto* panes = new QStackedWidget;
    panes->addWidget(new TableView(m_facts, tr("Table of the code's facts")));
    panes->addWidget(m_listing);
    auto* choice = new QButtonGroup(this);
    for (QAbstractButton* button : {m_showFacts, m_showListing}) {
        button->setCheckable(true);
        choice->addButton(button);
    }
    connect(m_showListing, &QAbstractButton::toggled, panes,
            [panes](bool isOn) { panes->setCurrentIndex(isOn ? 1 : 0); });
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(6, 0, 4, 4);
    foot->addWidget(m_sentence, 1);
    foot->addWidget(m_showFacts);
    foot->addWidget(m_showListing);
    foot->addWidget(m_save);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(panes, 1);
    column->addLayout(foot);
}

CodeView::~CodeView()
{
    m_loader.clear();
    m_loader.waitForDone();
}

void CodeView::setRow(const QList<ReportRun>& runs, const ReportRow& row)
{
    m_records.clear();
    m_testId = row.id;
    m_compared = row.cells.size() - 1;
    ReportTable table{.columns = {{tr("Fact")}}};
    for (qsizetype run = 0; run < row.cells.size(); ++run) {
        m_records << row.cells[run].result.value_or(TestResult{}).code.value_or(CodeRecord{});
        table.columns << ReportTable::Column{runs[run].tag, true};
        if (run > 0 && isChange(row.cells[run].judgement.verdict))
            m_compared = run;
    }
    table.rows = CodeWords::facts(m_records);
    m_facts->setTable(table);

    m_meaning.clear();
    if (m_compared > 0) {
        m_meaning = CodeWords::meaning(CodeChange::between(row.cells.first().result.value_or(TestResult{}),
                                                           row.cells[m_compared].result.value_or(TestResult{})));
    }
    if (runs.size() > 2 && m_compared > 0)
        m_meaning = tr("%1 against %2:").arg(runs[m_compared].tag, runs.first().tag) + u' ' + m_meaning;
    m_save->setVisible(std::ranges::any_of(m_records, [](const CodeRecord& record) {
        return record.files.size() > record.filesOf(CodeFile::Kind::Input).size();
    }));

    ++m_generation;
    m_isLoaded = false;
    showListing({});
    if (isVisible())
        loadListing();
}

bool CodeView::hasCode() const
{
    return m_facts->rowCount() > 0;
}

void CodeView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    loadListing();
}

CodeView::Listing CodeView::listingOf(const CodeRecord& before, const CodeRecord& after)
{
    constexpr qsizetype mostShown = 1 << 20;
    const QList<CodeVersions> found = CodeVersions::of(before, after, CodeStore());
    QString difference;
    QString whole;
    for (const CodeVersions& versions : found) {
        difference += versions.difference();
        whole += (versions.after ? versions.after : versions.before).value_or(CodeVersions::Listing{}).text;
    }
    Listing listing{difference.isEmpty() ? whole : difference, after.note.translated(), !difference.isEmpty()};

    const qsizetype named = before.filesOf(CodeFile::Kind::Text).size() + after.filesOf(CodeFile::Kind::Text).size();
    const qsizetype here =
        std::ranges::count_if(found, [](const CodeVersions& pair) { return pair.before.has_value(); })
        + std::ranges::count_if(found, [](const CodeVersions& pair) { return pair.after.has_value(); });
    if (here < named)
        listing.remark = CodeVersions::whyIncomplete(before, after, CodeStore());
    else if (listing.text.size() > mostShown)
        listing.remark = tr("Only the start is shown.");
    else if (difference.isEmpty() && here > found.size())
        listing.remark = tr("Its text is the same in both.");
    listing.text.truncate(mostShown);
    return listing;
}

void CodeView::loadListing()
{
    if (m_records.isEmpty() || std::exchange(m_isLoaded, true))
        return;
    m_loader.clear();
    m_loader.start([this, generation = m_generation, before = m_compared > 0 ? m_records.first() : CodeRecord{},
                    after = m_records[m_compared]] {
        QMetaObject::invokeMethod(this, [this, generation, listing = listingOf(before, after)] {
            if (generation == m_generation)
                showListing(listing);
        });
    });
}

void CodeView::showListing(const Listing& listing)
{
    m_sentence->setText(joined({m_meaning, oneLine(listing.remark, 300)}, " "));
    m_highlighter->setEnabled(listing.isDifference);
    m_listing->setPlainText(listing.text);
    m_showListing->setText(listing.isDifference ? tr("Difference") : tr("Listing"));
    (listing.isDifference ? m_showListing : m_showFacts)->setChecked(true);
    m_showFacts->setVisible(!listing.text.isEmpty());
    m_showListing->setVisible(!listing.text.isEmpty());
}

void CodeView::askWhereToSave()
{
    askForFolder(this, tr("Where to make a folder for the code"),
                 [this, records = m_records, id = m_testId](const QString& parent) {
                     m_sentence->setText(tr("Saved in %1.").arg(saveGeneratedCode(records, CodeStore(), parent, id)));
                 });
}

} // namespace clgauge
