"""The parts of the live tracker."""
