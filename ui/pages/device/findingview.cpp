#include "ui/pages/device/findingview.h"

#include "core/diagnosis/doctor.h"
#include "core/report/privacy.h"
#include "ui/widgets/logview.h"
#include "ui/widgets/textlabel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QPushButton>

namespace clgauge {

FindingView::FindingView()
    : m_subject(new TextLabel(TextRole::Heading))
    , m_what(new TextLabel)
    , m_advice(new TextLabel)
    , m_outputTitle(new TextLabel(TextRole::Quiet, tr("What the driver said")))
    , m_output(new LogView(m_outputTitle->text()))
{
    auto* again = new QPushButton(tr("Look &again"));
    connect(again, &QPushButton::clicked, this, &FindingView::refreshRequested);
    auto* copy = new QPushButton(tr("&Copy"));
    connect(copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_textToPost); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(again);
    buttons->addWidget(copy);
    buttons->addStretch();

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_subject);
    column->addWidget(m_what);
    column->addSpacing(6);
    column->addWidget(new TextLabel(TextRole::Quiet, tr("What to do")));
    column->addWidget(m_advice);
    column->addLayout(buttons);
    column->addSpacing(6);
    column->addWidget(m_outputTitle);
    column->addWidget(m_output, 100);
    column->addStretch(1);
}

void FindingView::showFinding(const Finding& finding, const Privacy& privacy)
{
    m_textToPost = privacy.sharedText(findingText(finding));
    m_subject->setText(finding.subject);
    m_what->setText(finding.what);
    m_advice->setText(finding.advice);
    m_output->setPlainText(finding.output);
    m_output->setVisible(!finding.output.isEmpty());
    m_outputTitle->setVisible(!finding.output.isEmpty());
}

} // namespace clgauge
