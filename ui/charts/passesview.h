#pragma once

#include "ui/charts/sheetview.h"

namespace clgauge {

// A strip for each run, with a dot for each pass and a line at their geometric mean.
class PassesView : public SheetView
{
    Q_OBJECT

public:
    explicit PassesView(QWidget* parent = nullptr);

    void setRow(const QList<ReportRun>& runs, const ReportRow& row);

protected:
    void layOut(Sheet& sheet, double height) override;

private:
    QStringList m_tags;
    ReportRow m_row;
};

} // namespace clgauge
