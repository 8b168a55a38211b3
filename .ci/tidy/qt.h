// The Qt headers that most units outside the core include. .ci/tidy/run precompiles them.
#include "standard.h"

#include <QtCore/QtCore>
#include <QtGui/QColor>
#include <QtGui/QGuiApplication>
#include <QtGui/QImage>
#include <QtGui/QMatrix4x4>
#include <QtGui/QPainter>
#include <QtGui/QUndoStack>
