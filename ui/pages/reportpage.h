#pragma once

#include "ui/charts/pictures/picture.h"

#include <QWidget>

namespace clgauge {

// A page whose content can be shared.
class ReportPage : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual bool hasReport() const = 0;
    // Built afresh from anonymized runs, in the language of the moment. Throws an Error if there is none.
    virtual Report publicReport() const = 0;
    // The runs behind the report.
    virtual RunIds runIds() const = 0;
    // The ids of the selected rows and sweeps, for RowChoice::Chosen.
    virtual QStringList selectedRows() const { return {}; }
    // The id of the current row, if it can be a chart of its own.
    virtual QString currentChart() const { return {}; }
    virtual ChartKind chartKind() const { return ChartKind::Change; }
    virtual bool showsTable() const { return false; }
    // Takes the focus when the page is turned to. As a focus proxy, it would make Tab skip all that lies before it.
    virtual QWidget* rowsView() const = 0;

signals:
    void reportChanged();
    // From an empty page's buttons.
    void runRequested();
    void exampleRequested();
};

} // namespace clgauge
