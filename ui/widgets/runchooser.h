#pragma once

#include "core/model/text.h"

#include <QComboBox>

namespace clgauge {

// A box for texts made by dotted(). One that is too long loses its last facts, and then its start, since drivers'
// names differ at their ends.
class RunChooser : public QComboBox
{
public:
    explicit RunChooser(int minimumLetters);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace clgauge
