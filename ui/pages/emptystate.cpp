#include "ui/pages/emptystate.h"

#include "ui/widgets/glyph.h"
#include "ui/widgets/textlabel.h"

#include <QBoxLayout>
#include <QPushButton>

namespace clgauge {

EmptyState::EmptyState()
    : m_heading(new TextLabel(TextRole::Heading))
    , m_advice(new TextLabel(TextRole::Quiet))
{
    auto* run = new QPushButton(iconOf(Glyph::Run), tr("Run now"));
    auto* example = new QPushButton(tr("Open the example"));
    connect(run, &QPushButton::clicked, this, &EmptyState::runRequested);
    connect(example, &QPushButton::clicked, this, &EmptyState::exampleRequested);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(run);
    buttons->addWidget(example);
    buttons->addStretch();

    auto* column = new QVBoxLayout;
    column->setSpacing(fontMetrics().height() * 3 / 4);
    column->addStretch(2);
    for (QLabel* label : {m_heading, m_advice}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addLayout(buttons);
    column->addStretch(3);

    auto* layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addLayout(column, 3);
    layout->addStretch(1);
}

void EmptyState::setText(const QString& heading, const QString& advice)
{
    m_heading->setText(heading);
    m_advice->setText(advice);
}

void EmptyState::setNoRunsYet()
{
    setText(tr("No runs yet"),
            tr("Run once now, before your next driver update: the old driver cannot be measured afterwards. Run again "
               "after the update, and this page shows what got faster, slower or broken."));
}

} // namespace clgauge
