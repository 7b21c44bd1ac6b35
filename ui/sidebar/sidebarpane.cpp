#include "ui/sidebar/sidebarpane.h"

#include "ui/sidebar/sidebar.h"
#include "ui/widgets/look.h"
#include "ui/widgets/textlabel.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QShortcut>

namespace clgauge {

SidebarPane::SidebarPane(Sidebar& sidebar)
{
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search devices, drivers, runs"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    auto* nothing = new TextLabel(TextRole::Quiet, tr("Nothing matches."));
    nothing->hide();

    auto* top = new QVBoxLayout;
    top->setContentsMargins(look::gap, look::gap, look::gap, 0);
    top->addWidget(search);
    top->addWidget(nothing);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(&sidebar, 1);
    setTabOrder(search, &sidebar);

    connect(search, &QLineEdit::textChanged, &sidebar, [&sidebar, nothing](const QString& text) {
        sidebar.search(text);
        nothing->setVisible(!text.trimmed().isEmpty() && sidebar.model()->rowCount() == 0);
    });
    connect(&sidebar, &Sidebar::searchEnded, search, &QLineEdit::clear);
    connect(search, &QLineEdit::returnPressed, &sidebar, qOverload<>(&QWidget::setFocus));
    connect(new QShortcut(Qt::Key_Down, search, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, &sidebar,
            qOverload<>(&QWidget::setFocus));
    connect(new QShortcut(Qt::CTRL | Qt::Key_K, this), &QShortcut::activated, search, [search] {
        search->setFocus();
        search->selectAll();
    });
}

} // namespace clgauge
