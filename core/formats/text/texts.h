#pragma once

#include <QCoreApplication>

namespace clgauge {

// The translation context of the text formats.
class PostText
{
    Q_DECLARE_TR_FUNCTIONS(Post)
};

} // namespace clgauge
