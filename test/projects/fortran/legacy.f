      SUBROUTINE LEGACY(X)
      REAL X(1000)
C     CALL LIKWID_MARKERSTARTREGION('COMMENT')
      CALL LIKWID_MARKERSTARTREGION( ! ran
C     A comment between the lines of a statement.
     &     'OLD LOOP')
      DO 10 I = 1, 1000
         X(I) = 2*X(I)
   10 CONTINUE
      CALL LIKWID_MARKERSTOPREGION('OLD LOOP')
      END
